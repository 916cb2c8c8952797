a constant of each object, and a list: |
  class Maze {
    «→static »const int SIZE = 10;
    char cells[SIZE][SIZE];
    int steps[«→2»] = {0, 1};
    int rows;
  };
  int main() {}
