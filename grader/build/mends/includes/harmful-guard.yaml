that is never entered:
  files:
    maze.h: "#«ifdef→ifndef» MAZE_H\n#define MAZE_H\nclass Maze {};\n#endif\n"
    main.cpp: "#include \"maze.h\"\nint main() { Maze maze; }\n"
named as the class:
  files:
    maze.h: "#ifndef «Maze→MAZE_H»\n#define «Maze→MAZE_H»\nclass Maze {};\n#endif\n"
    main.cpp: "#include \"maze.h\"\nint main() { Maze maze; }\n"
