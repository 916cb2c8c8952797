own header, a class of another header:
  files:
    maze.h: "class Maze {};\n"
    main.cpp: "// The driver.\n«→#include \"maze.h\"\n»int main() { Maze maze; }\n"
missing std, every use in the file: |
  #include <utility>
  «→std::»pair<int, int> a;
  int main() { «→std::»swap(a.first, a.second); «→std::»swap(a.first, a.second); }
missing std, in a header that comes before the using:
  files:
    maze.h: "#include <iosfwd>\nclass Maze { Maze(«→std::»ifstream&); };\n"
    main.cpp: "#include \"maze.h\"\nusing namespace std;\nint main() {}\n"
missing std, a variable that was never declared: |
  int main() { return count + max; }
missing header, C and POSIX, where g++ suggests none: |
  // The driver.
  #include <cstddef>«→
  #include <unistd.h>
  #include <cstdlib>»
  int main() { usleep(1); system("cls"); }
missing header, a type that is only declared: |
  #include <iosfwd>«→
  #include <sstream>»
  void f(std::stringstream& s) {
    s.clear();
  }
  int main() {}
missing header, inside the guard, and with std:
  files:
    maze.h: "#ifndef MAZE_H\n#define MAZE_H«→\n#include <utility>»\n«→std::»pair<int, int> f();\n#endif\n"
    main.cpp: "#include \"maze.h\"\nint main() {}\n"
in C:
  files:
    {
      main.c: "#include <stdio.h>«→\n#include <limits.h>\n#include <iso646.h>»\nint main(void) {\n  int n = INT_MAX;\n  return n and getchar();\n}\n",
    }
