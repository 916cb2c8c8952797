a pause and a key: |
  «#include <conio.h>→
  #include <cstdio>»
  int main() { «Sleep(50)→(void)(50)»; «_getch()→getchar()»; }
a wait for one certain key: |
  int main() { while (getch() != 13) {} }
