a pause and a key: |
  «#include <conio.h>→
  #include <cstdio>»
  int main() { «Sleep(50)→(void)(0)»; «_getch()→getchar()»; }
a wait for one certain key: |
  int main() { while (getch() != 13) {} }
colours, and a wait for any key: |
  void paint(int colour) {
    «HANDLE→void*» window = «GetStdHandle(STD_OUTPUT_HANDLE)→nullptr»;
    «SetConsoleTextAttribute(window, colour)→(void)(window), (void)(colour)»;
  }
  int main() { while (!«_kbhit()→true») {} }
