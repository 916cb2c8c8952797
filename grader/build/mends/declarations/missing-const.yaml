a getter: |
  struct Maze { int rows()«→ const»; };
  int Maze::rows()«→ const» { return 1; }
  int size(const Maze& maze) { return maze.rows(); }
  int main() {}
