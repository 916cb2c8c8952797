void main, with a bare return: |
  void f() { return; }
  «void→int» main() { f(); return«→ 0»; }
void main, Visual Studio's name for it:
  { links: true, files: { main.cpp: "int «_tmain→main»(int argc, «_TCHAR→char»* argv[]) { return 0; }\n" } }
foreign names, types and constants: |
  int main() { «BOOL→int» found = «FALSE→false»; return found; }
foreign names, the student's own constant: |
  const int TRUE = 1;
  int main() { return TRUE + row; }
exception message, thrown: |
  #include <exception>«→
  #include <stdexcept>»
  int main() { throw std::«exception→runtime_error»("no file"); }
secure functions, with and without sizes: |
  #include <cstdio>
  #include <cstring>
  int main() {
    char a[9];
    int n;
    «strcpy_s(a, 9, "a,b")→strcpy(a, "a,b")»;
    if («strcat_s(a, "c")→(strcat(a, "c"), 0)» != 0) return 1;
    «sprintf_s(a, sizeof(a), "%d", 1)→snprintf(a, sizeof(a), "%d", 1)»;
    «sscanf_s(a, "%c %d", a, 1, &n)→sscanf(a, "%c %d", a, &n)»;
  }
a pause, a key and a colour: |
  «#include <conio.h>→»
  int «__cdecl→» main() {
    «HANDLE→void*» window = «GetStdHandle(STD_OUTPUT_HANDLE)→0»;
    «SetConsoleTextAttribute(window, 7)→(void)0»;
    «Sleep(50)→(void)0»;
    «_getch()→(void)0»;
  }
a key that the logic uses: |
  int main() { char key; do { key = getch(); } while (key != 'q'); }
a stream compared with NULL: |
  #include <istream>
  bool bad(std::istream& in) { return in «== NULL→.fail()»; }
in C, where only the linker refuses them:
  links: true
  files:
    main.c: |
      #include <stdio.h>
      int main(void) {
        FILE *f;
        char a, b;
        «fopen_s(&f, "a", "r")→(!(*(&f) = fopen("a", "r")))»;
        return «scanf_s→scanf»("%c %c", &a, &b);
      }
