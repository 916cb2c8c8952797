name clash, with a function of POSIX: |
  #include <cstring>
  int index«→_» = 0;
  int main() { return index«→_»; }
name clash, with a name in std: |
  #include <utility>
  using namespace std;
  int move«→_» = 0;
  int main() { return std::move(move«→_»); }
name clash, directions: |
  #include <ios>
  using namespace std;
  enum Direction { up, right«→_» };
  int main() { return right«→_»; }
another case, an underscore and one letter: |
  struct Maze { int maxRows; int size(); void Print(); };
  int «maze→Maze»::size() { return «maxrows→maxRows» + «max_rows→maxRows» + «maxRow→maxRows»; }
  void show(Maze* all) { all->«print→Print»(); }
of the library: |
  #include <string>
  int size(std::«String→string» path) { return path.«lengt→length»(); }
a name that only another function has: |
  int f(int Row) { return Row; }
  int g(int row) { return «Row→row»; }
in C, where only the linker refuses it:
  links: true
  files: { main.c: "#include <stdio.h>\nint main(void) { return «print→printf»(\"a\"); }\n" }
one letter of a short name: |
  int f(int row) { return raw; }
two names that are as near: |
  int f(int count, int mount) { return fount; }
another number: |
  int f(int value1) { return value2; }
a variable that is near a name of the library: |
  #include <cmath>
  int f() { return found ? 1 : count; }
a member that was never declared: |
  struct Creature { Creature(int row) { Row = row; } };
a variable that is out of its scope: |
  int f(int totals) { { int total = 0; } return total; }
