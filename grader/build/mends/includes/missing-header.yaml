C and POSIX, where g++ suggests none: |
  // The driver.
  #include <cstddef>«→
  #include <unistd.h>
  #include <cstdlib>»
  int main() { usleep(1); system("cls"); }
a type that is only declared: |
  #include <iosfwd>«→
  #include <sstream>»
  void f(std::stringstream& s) {
    s.clear();
  }
  int main() {}
inside the guard, and with std:
  files:
    maze.h: "#ifndef MAZE_H\n#define MAZE_H«→\n#include <utility>»\n«→std::»pair<int, int> f();\n#endif\n"
    main.cpp: "#include \"maze.h\"\nint main() {}\n"
