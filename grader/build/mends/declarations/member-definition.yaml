without the class's name, and with it on a friend: |
  class Maze {
    int rows;
    void Print();
    friend int operator<<(int n, const Maze& maze);
  };
  void «→Maze::»Print() { rows++; }
  int «Maze::→»operator<<(int n, const Maze& maze) { return n + maze.rows; }
  int main() {}
with and without const: |
  class Maze { int rows() const; int cols(); };
  int Maze::rows()«→ const» { return 1; }
  int Maze::cols()« const→» { return 1; }
  int main() {}
with a parameter's const left out: |
  class Maze { bool same(const Maze& other); };
  bool Maze::same(«→const »Maze& other) { return &other == this; }
  int main() {}
with other parameters: |
  class Maze { void FindExit(int, bool&); };
  void Maze::FindExit(int, bool) {}
  int main() {}
