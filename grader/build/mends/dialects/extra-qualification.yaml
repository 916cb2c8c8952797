on a constructor and a member: |
  class Maze {
    «Maze::→»Maze(int);
    void «Maze::→»Print();
  };
  void Maze::Print() {}
  int main() {}
