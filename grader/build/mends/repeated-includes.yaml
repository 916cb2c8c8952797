included unit, at the end of its own header:
  files:
    maze.h: "#pragma once\nint rows();\n«#include \"maze.cpp\"→»\n"
    maze.cpp: "#include \"maze.h\"\nint rows() { return 0; }\n"
    main.cpp: "#include \"maze.h\"\nint main() { return rows(); }\n"
included unit, in two other files:
  files:
    maze.h: "#pragma once\nint rows();\n"
    maze.cpp: "#include \"maze.h\"\nint rows() { return 0; }\n"
    creature.cpp: "#include \"maze.«cpp→h»\"\n"
    main.cpp: "#include \"maze.«cpp→h»\"\nint main() { return rows(); }\n"
circular include, one header does not need the other:
  files:
    maze.h: "#pragma once\n«#include \"creature.h\"→»\nclass Maze {};\n"
    creature.h: "#pragma once\n#include \"maze.h\"\nclass Creature { void solve(Maze& maze); };\n"
    main.cpp: "#include \"maze.h\"\nint main() {}\n"
circular include, each needs the other, and one by value:
  files:
    maze.h: "#pragma once\n«#include \"creature.h\"→class Creature;»\nclass Maze { Creature* c; };\n"
    creature.h: "#pragma once\n#include \"maze.h\"\nclass Creature { Maze maze; };\n"
    main.cpp: "#include \"maze.h\"«→\n#include \"creature.h\"»\nint main() { Creature c; }\n"
included twice, directly and through another header:
  files:
    maze.h: "class Maze {};\n"
    creature.h: "#include \"maze.h\"\n"
    main.cpp: "«#include \"maze.h\"→»\n#include \"creature.h\"\nint main() {}\n"
