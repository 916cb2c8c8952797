one header does not need the other:
  files:
    maze.h: "#pragma once\n«#include \"creature.h\"→»\nclass Maze {};\n"
    creature.h: "#pragma once\n#include \"maze.h\"\nclass Creature { void solve(Maze& maze); };\n"
    main.cpp: "#include \"maze.h\"\nint main() {}\n"
each needs the other, and one by value:
  files:
    maze.h: "#pragma once\n«#include \"creature.h\"→class Creature;»\nclass Maze { Creature* c; };\n"
    creature.h: "#pragma once\n#include \"maze.h\"\nclass Creature { Maze maze; };\n"
    main.cpp: "#include \"maze.h\"«→\n#include \"creature.h\"»\nint main() { Creature c; }\n"
