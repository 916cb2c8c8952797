in a table of moves: |
  struct Creature {
    void goNorth(int) {}
    void goSouth(int) {}
    void solve() { void (Creature::*moves[])(int) = {«&goNorth→&Creature::goNorth», «goSouth→&Creature::goSouth»}; }
  };
  int main() {}
