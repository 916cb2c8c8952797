a pointer, an object and a call: |
  struct Maze { void Print() {} bool fail() { return false; } };
  int main() {
    Maze maze, *pointer = &maze;
    pointer«.→->»Print();
    maze«->→.»Print();
    maze.Print«→()»;
    if (maze.fail«→()») return 1;
  }
