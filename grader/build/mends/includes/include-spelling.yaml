spaces, as the Creature handout prints them: |
  #include «< cstddef >→<cstddef>»
  int main() {}
capitals and an old name: |
  #include «<Stdio.h>→<stdio.h>»
  #include «<utility.h>→<utility>»
  int main() {}
angle brackets around the student's header:
  files: { maze.h: "", main.cpp: "#include «<maze.h>→\"maze.h\"»\nint main() {}\n" }
another ending:
  files:
    { maze.h: "class Maze {};\n", main.cpp: "#include «\"Maze.hpp\"→\"maze.h\"»\nint main() { Maze m; }\n" }
