second main, below a class's members:
  files:
    maze.cpp: "struct Maze { void Print(); };\nvoid Maze::Print() {}\n«int main() { return 1; }→»\n"
    main.cpp: "int main() {}\n"
second main, two drivers:
  files: { main.cpp: "int main() {}\n", test.cpp: "int main() { return 1; }\n" }
defined in header, a function and a variable:
  files:
    maze.h: "«→__attribute__((weak)) »int steps = 0;\n«→inline »int next() { return ++steps; }\n"
    maze.cpp: "#include \"maze.h\"\n"
    main.cpp: "#include \"maze.h\"\nint main() { return next(); }\n"
defined in header, two definitions that may differ:
  files:
    maze.cpp: "int f() { return 1; }\n"
    main.cpp: "int f() { return 2; }\nint main() {}\n"
empty destructor, as an IDE declares it: |
  struct Maze { ~Maze()«→ = default»; };
  int main() { Maze maze; }
empty destructor, of a class that allocates: |
  struct Maze { char* cells = new char[9]; ~Maze(); };
  int main() { Maze maze; }
static constant, passed by reference: |
  struct Maze { static const int MAX = 100; };
  int f(const int& n) { return n; }
  int main() { return f(Maze::MAX); }«→

  const int Maze::MAX;»
static constant, a counter: |
  struct Maze { static int count; };
  int main() { return Maze::count; }«→

  int Maze::count;»
static constant, a constant that has no value: |
  struct Maze { static const int MAX; };
  int main() { return Maze::MAX; }
a constant of each object that bounds an array: |
  class Maze {
    «→static »const int SIZE = 10;
    char cells[SIZE][SIZE];
  };
  int main() {}
