directly and through another header:
  files:
    maze.h: "class Maze {};\n"
    creature.h: "#include \"maze.h\"\n"
    main.cpp: "«#include \"maze.h\"→»\n#include \"creature.h\"\nint main() {}\n"
