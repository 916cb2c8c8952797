directive, misspelt, without its mark, and without its brackets: |
  #«inlcude→include» <cstddef>
  «→#»include <climits>
  #include «cerrno→<cerrno>»
  #include «<cassert"→<cassert>»
  int main() {}
directive, a comment as in Python: |
  «#→//» Defines the driver of the program.
  int main() {}
macro value, written as a variable is: |
  #define ROWS 10«;→» // with the border
  #define COLS «= →»10
  char maze[ROWS][COLS];
  int main() {}
include spelling, spaces, as the Creature handout prints them: |
  #include «< cstddef >→<cstddef>»
  int main() {}
include spelling, capitals and an old name: |
  #include «<Stdio.h>→<stdio.h>»
  #include «<utility.h>→<utility>»
  int main() {}
include spelling, angle brackets around the student's header:
  files: { maze.h: "", main.cpp: "#include «<maze.h>→\"maze.h\"»\nint main() {}\n" }
include spelling, another ending:
  files:
    { maze.h: "class Maze {};\n", main.cpp: "#include «\"Maze.hpp\"→\"maze.h\"»\nint main() { Maze m; }\n" }
absent header, Visual Studio's: |
  «#include "stdafx.h"→»
  «#include <Windows.h>→»
  int main() {}
absent header, Xcode's: |
  «#include <sys/_types/_size_t.h>→»
  int main() {}
absent header, a misspelt one, whose names tell the right one: |
  «#include <utilty>→
  #include <utility>»
  int main() { return std::make_pair(0, 1).first; }
absent header, one that holds code and was not handed in:
  builds: false
  files: { main.cpp: "«#include \"helpers.h\"→»\nint main() { return help(); }\n" }
a misspelt header, in C:
  files: { main.c: "«#include <studio.h>→\n#include <stdio.h>»\nint main(void) { return puts(\"a\"); }\n" }
