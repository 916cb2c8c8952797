a pointer to the maze: |
  class Maze {};
  class Creature {
    void solve(«→class »Maze& Maze);
    «→class »Maze* Maze;
  };
  int main() {}
