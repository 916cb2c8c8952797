extra semicolon, after a head that was copied, and around an if's block: |
  int rows()«;→»
  {
    return 1;
  }
  int main(int n, char**) {
    if (n)«;→» { n++; } else { n--; }
    if (n) { n++; }«;→» else { n--; }
  }
extra semicolon, after an if that has no else: |
  int main(int n, char**) {
    if (n); { n++; }
    return row;
  }
semicolon, after a statement, a declaration and a class: |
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
semicolon, after the last prototype of a header:
  files:
    maze.h: "void f()«→;»\n"
    main.cpp: "#include \"maze.h\"\nint main() {}\n"
semicolon, after the class of a header:
  files:
    maze.h: "class Maze {}«→;»\n"
    main.cpp: "#include \"maze.h\"\nstatic const char WALL = 'X';\nint main() {}\n"
semicolon, where an operator may be missing: |
  int main(int n, char**) { n = n n; }
semicolon, after an else with a condition: |
  int main(int n, char**) {
    if (n) {} else (n == 1)
    { n++; }
  }
a colon for it: |
  int main(int n, char**) {
    int rows = n«:→;»
    return rows;
  }
in C:
  files: { main.c: "int main(void) {\n  int a«→;»\n  int b = 1;\n  a = b«→;»\n  return a«→;»\n}\n" }
a statement that stops at a comma: |
  void f(int n) {
    n++,
  }
a name alone: |
  void f(int row) {
    row
  }
a head that stops at its name: |
  void pyramid
