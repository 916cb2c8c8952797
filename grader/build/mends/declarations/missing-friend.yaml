declared and defined as a member: |
  class Maze {
    «→friend »int operator<<(int n, const Maze& maze);
  };
  int «Maze::→»operator<<(int n, const Maze&) { return n; }
  int main() {}
