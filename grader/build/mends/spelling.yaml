operator, split, turned round or too long: |
  int main(int n, char**) {
    return n «= =→==» 1 «& &→&&» n «=<→<=» 2 && n «=>→>=» 0 && n «===→==» 1;
  }
using std, with a word left out: |
  #include <cstddef>
  using «→namespace »std;
  «→using »namespace std;
  int main() {}
colon, of labels and of scopes: |
  #include <cstddef>
  class Maze {
  public«→:»
    Maze(int n);
    void Print();
  private«;→:»
    std«:→::»size_t rows;
  };
  Maze«:→::»Maze(int n) { switch (n) { case 1«;→:» break; } }
  void Maze«.→::»Print() {}
  int main() {}
bracket, of an index and of a list: |
  char maze[9][9];
  int steps[] = {0, 1«→}»;
  int main(int n, char**) {
    maze[n][n + 1«→]» = maze[0][0];
    return maze[n«→]»[n];
  }
bracket, an index inside an index: |
  int steps[9];
  int main(int n, char**) { return steps[steps[n]] + row; }
for head, commas, and a counter without its type: |
  int main(int n, char**) {
    for (int i = 0«,→;» i < 2«,→;» i++) n++;
    for («→int »row = 0; row < 2; row++) n++;
  }
for head, a counter that is misspelt in one place: |
  int main(int n, char**) { int row; for (rwo = 0; row < 2; row++) n++; }
member access, a pointer, an object and a call: |
  struct Maze { void Print() {} bool fail() { return false; } };
  int main() {
    Maze maze, *pointer = &maze;
    pointer«.→->»Print();
    maze«->→.»Print();
    maze.Print«→()»;
    if (maze.fail«→()») return 1;
  }
stream arrows, turned round, left out and cut off: |
  #include <iostream>
  using namespace std;
  int main(int n, char**) {
    cin «<<→>>» n;
    cout «>>→<<» "a >> b" «>>→<<» n;
    cout << "Rows: "«→ <<» n«→ <<» endl;
    cout << "Done"«;→»
         << endl;
  }
endl, a digit or a capital for the letter: |
  #include <iostream>
  using namespace std;
  int main() {
    cout << "a" << «end1→endl»;
    std::cout << std::«endI→endl» << "b";
  }
endl, a variable of that name, beside another fault: |
  #include <iostream>
  int main() { int end1 = 0; std::cout << end1; return end2; }
a dot for an arrow, in C:
  files: { main.c: "struct node { int n; };\nint f(struct node *p) { return p«.→->»n; }\n" }
output that lacks its operator is not input: |
  #include <fstream>
  struct Maze {};
  void save(std::ofstream& file, Maze maze) { file << maze; }
variables named as labels, in C:
  files: { main.c: "int f(int private, int public) {\n  private = public;\n  return private«→;»\n}\n" }
