member definition, without the class's name, and with it on a friend: |
  class Maze {
    int rows;
    void Print();
    friend int operator<<(int n, const Maze& maze);
  };
  void «→Maze::»Print() { rows++; }
  int «Maze::→»operator<<(int n, const Maze& maze) { return n + maze.rows; }
  int main() {}
member definition, with and without const: |
  class Maze { int rows() const; int cols(); };
  int Maze::rows()«→ const» { return 1; }
  int Maze::cols()« const→ » { return 1; }
  int main() {}
member definition, with a parameter's const left out: |
  class Maze { bool same(const Maze& other); };
  bool Maze::same(«→const »Maze& other) { return &other == this; }
  int main() {}
return type, left out, and on a constructor: |
  class Maze { Maze(); void Print(); };
  «void→» Maze::Maze() {}
  «→void »Maze::Print() {}
  int main() {}
return type, that no head has: |
  class Maze { Print(); };
  int main() {}
repeated declaration, keywords and a default argument: |
  class Maze { explicit Maze(int n = 1); static void f(); };
  «explicit→» Maze::Maze(int n «= 1→») {}
  «static→» void Maze::f() {}
  int main() {}
missing friend, declared and defined as a member: |
  class Maze {
    «→friend »int operator<<(int n, const Maze& maze);
  };
  int «Maze::→»operator<<(int n, const Maze&) { return n; }
  int main() {}
extra qualification, on a constructor and a member: |
  class Maze {
    «Maze::→»Maze(int);
    void «Maze::→»Print();
  };
  void Maze::Print() {}
  int main() {}
late function, a helper below main: |
  int a;«→
  /* Declared here by the grader, so that the code below can call it. */
  int helper(int n);
  »
  // The driver.
  int main() { return helper(a); }
  int helper(int n) { return n; }
undeclared member, a helper: |
  class Maze {
    int rows;
  «→public:
    // Declared here by the grader, to match its definition.
    bool isWall(int row) const;
  »};
  bool Maze::isWall(int row) const { return row > rows; }
  int main() {}
a dropped &, on either side: |
  class Maze { void FindExit(int, bool&); Maze(int«→&»); };
  void Maze::FindExit(int, bool «→&»found) { found = true; }
  Maze::Maze(int& size) { size++; }
another result: |
  class Maze { «void→bool» atExit(); void Print(); };
  bool Maze::atExit() { return true; }
  «int→void» Maze::Print() {}
a name in another case, also where it is called: |
  class Maze { void Print(); void FindExit(); };
  void Maze::«print→Print»() {}
  void Maze::FindExit() { «print→Print»(); }
other parameters: |
  class Maze { void FindExit(int, bool&); };
  void Maze::FindExit(int, bool*) {}
a result that the body never gives: |
  class Maze { bool atExit(); };
  void Maze::atExit() {}
two forms that it may be meant for: |
  class Maze { void go(int&); void go(const int&); };
  void Maze::go(int) {}
a helper below its caller, in C:
  files:
    main.c: |
      int a;«→
      /* Declared here by the grader, so that the code below can call it. */
      double half(double n);
      »
      int main(void) { return half(a); }
      double half(double n) { return n / 2; }
members of a template: |
  template <class T> struct Stack { void push(const T& value); void Clear(); };
  template <class T> void Stack<T>::push(«→const »T «→&»value) {}
  template <class T> void Stack<T>::«clear→Clear»() {}
