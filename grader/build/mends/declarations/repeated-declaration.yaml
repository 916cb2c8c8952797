keywords and a default argument: |
  class Maze { explicit Maze(int n = 1); static void f(); };
  «explicit→» Maze::Maze(int n« = 1→») {}
  «static→» void Maze::f() {}
  int main() {}
