of a guard:
  files:
    maze.h: "#ifndef MAZE_H\n#define MAZE_H\nclass Maze {};\n«→\n#endif\n»"
    main.cpp: "#include \"maze.h\"\nint main() {}\n"
in the middle of the code: |
  int a;
  #ifndef QUIET
  int b;
  int main() {}
left over from a guard:
  files:
    maze.h: "#pragma once\nclass Maze {};\n«#endif→»\n"
    main.cpp: "#include \"maze.h\"\nint main() {}\n"
