copied from the other header:
  files:
    maze.h: "#ifndef MAZE_H\n#define MAZE_H\nclass Maze {};\n#endif\n"
    creature.h: "#ifndef «MAZE_H→CREATURE_H»\n#define «MAZE_H→CREATURE_H»\nclass Creature {};\n#endif\n"
    main.cpp: "#include \"maze.h\"\n#include \"creature.h\"\nint main() { Creature c; }\n"
