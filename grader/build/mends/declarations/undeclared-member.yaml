a helper: |
  class Maze {
    int rows;
  «→public:
    // Declared here by the grader, to match its definition.
    bool isWall(int row) const;
  »};
  bool Maze::isWall(int row) const { return row > rows; }
  int main() {}
a name that may be misspelt: |
  class Maze { void FindExit(); };
  void Maze::findExit() {}
  int main() {}
