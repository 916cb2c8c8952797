a pause and a key: |
  «#include <conio.h>→
  #include <cstdio>»
  int main() { «Sleep(50)→(void)(0)»; «_getch()→getchar()»; }
a wait for Enter: |
  int main() { while («getch()→'\r'» != 13) {} }
a wait for another key: |
  int main() { char key; do { key = getch(); } while (key != 'q'); }
colours, and a wait for any key: |
  void paint(int colour) {
    «HANDLE→void*» window = «GetStdHandle(STD_OUTPUT_HANDLE)→nullptr»;
    «SetConsoleTextAttribute(window, colour)→(void)(window), (void)(colour)»;
  }
  int main() { while (!«_kbhit()→true») {} }
