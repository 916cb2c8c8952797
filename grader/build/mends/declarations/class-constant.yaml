a table and a counter: |
  struct Maze {
    «→inline »static const int steps[2] = {0, 1};
    «→inline »static int calls = 0;
  };
  int main(int n, char**) { return Maze::steps[n] + Maze::calls; }
