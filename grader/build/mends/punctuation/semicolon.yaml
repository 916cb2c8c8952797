after a statement, a declaration and a class: |
  class Maze {
    int rows«→;»
    int cols;
  }«→;»
  int main() {
  	int n = 0«→;» // none yet
  	n++;
  	n--«→;»
  	return n«→;»
  }
after the last prototype of a header:
  files:
    maze.h: "void f()«→;»\n"
    main.cpp: "#include \"maze.h\"\nint main() {}\n"
after the class of a header:
  files:
    maze.h: "class Maze {}«→;»\n"
    main.cpp: "#include \"maze.h\"\nstatic const char WALL = 'X';\nint main() {}\n"
where an operator may be missing: |
  int main(int n, char**) { n = n n; }
after an else with a condition: |
  int main(int n, char**) {
    if (n) {} else (n == 1)
    { n++; }
  }
