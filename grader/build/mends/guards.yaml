unpaired endif, of a guard:
  files:
    maze.h: "#ifndef MAZE_H\n#define MAZE_H\nclass Maze {};\n«→\n#endif\n»"
    main.cpp: "#include \"maze.h\"\nint main() {}\n"
unpaired endif, in the middle of the code: |
  int a;
  #ifndef QUIET
  int b;
  int main() {}
unpaired endif, left over from a guard:
  files:
    maze.h: "#pragma once\nclass Maze {};\n«#endif→»\n"
    main.cpp: "#include \"maze.h\"\nint main() {}\n"
harmful guard, that is never entered:
  files:
    maze.h: "#«ifdef→ifndef» MAZE_H\n#define MAZE_H\nclass Maze {};\n#endif\n"
    main.cpp: "#include \"maze.h\"\nint main() { Maze maze; }\n"
harmful guard, named as the class:
  files:
    maze.h: "#ifndef «Maze→MAZE_H»\n#define «Maze→MAZE_H»\nclass Maze {};\n#endif\n"
    main.cpp: "#include \"maze.h\"\nint main() { Maze maze; }\n"
shared guard, copied from the other header:
  files:
    maze.h: "#ifndef MAZE_H\n#define MAZE_H\nclass Maze {};\n#endif\n"
    creature.h: "#ifndef «MAZE_H→CREATURE_H»\n#define «MAZE_H→CREATURE_H»\nclass Creature {};\n#endif\n"
    main.cpp: "#include \"maze.h\"\n#include \"creature.h\"\nint main() { Creature c; }\n"
