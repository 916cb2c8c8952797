at the end of its own header:
  files:
    maze.h: "#pragma once\nint rows();\n«#include \"maze.cpp\"→»\n"
    maze.cpp: "#include \"maze.h\"\nint rows() { return 0; }\n"
    main.cpp: "#include \"maze.h\"\nint main() { return rows(); }\n"
in two other files:
  files:
    maze.h: "#pragma once\nint rows();\n"
    maze.cpp: "#include \"maze.h\"\nint rows() { return 0; }\n"
    creature.cpp: "#include \"maze.«cpp→h»\"\n"
    main.cpp: "#include \"maze.«cpp→h»\"\nint main() { return rows(); }\n"
