a class of another header:
  files:
    maze.h: "class Maze {};\n"
    main.cpp: "// The driver.\n«→#include \"maze.h\"\n»int main() { Maze maze; }\n"
