passed by reference: |
  struct Maze { static const int MAX = 100; };
  int f(const int& n) { return n; }
  int main() { return f(Maze::MAX); }«→

  const int Maze::MAX;»
a counter: |
  struct Maze { static int count; };
  int main() { return Maze::count; }«→

  int Maze::count;»
a constant that has no value: |
  struct Maze { static const int MAX; };
  int main() { return Maze::MAX; }
