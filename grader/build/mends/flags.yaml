newer standard, a deduced return type:
  { builds: true, files: { main.cpp: "auto f() { return 0; }\nint main() { return f(); }\n" } }
newer standard, something new, without its header: |
  #include <cstddef>«→
  #include <memory>»
  int main() { return *std::make_unique<int>(0); }
newer standard, a struct with default values, and a deduced template:
  builds: true
  files:
    main.cpp: "#include <utility>\nstruct Cell { int row = 0; };\nint main() { Cell c = {1}; std::pair p{c, c}; }\n"
narrowing, a block character: { builds: true, files: { main.cpp: "char walls[] = {219};\nint main() {}\n" } }
private member, a class without public:
  { builds: true, files: { main.cpp: "class Maze { void Print() {} };\nint main() { Maze().Print(); }\n" } }
a constant member that is never defined:
  {
    links: true,
    builds: true,
    files:
      {
        main.cpp: "struct A { static constexpr int steps[] = {0, 1}; };\nint main(int n, char**) { return A::steps[n]; }\n",
      },
  }
C++17 that draws a request for a semicolon:
  {
    builds: true,
    files:
      { main.cpp: "#include <utility>\nbool f(int a) {\n  return std::pair{a, a} == std::pair{a, 1};\n}\n" },
  }
a member named as its class, and a getter that is not const:
  builds: true
  files:
    {
      main.cpp: "struct Maze { int rows(); };\nclass Creature { void solve(Maze&); Maze* Maze; };\nint f(const Maze& m) { return m.rows(); }\n",
    }
a conversion that has no meaning: |
  struct Maze { int rows(); };
  int f(const Maze& m, int* cells) { m.rows(); return cells; }
a result that is missing: |
  bool search() { return; }
warnings that are errors, and C99, in C:
  builds: true
  files: { main.c: "// The driver.\nint main(void) { int unused; for (int i = 0; i < 2; i++) {} }\n" }
a call without its header, in C:
  files: { main.c: "#include <stdio.h>«→\n#include <stdlib.h>»\nint main(void) { return atof(\"0\"); }\n" }
