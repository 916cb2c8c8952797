at a dot and at an operator: |
  struct Creature { int row; };
  Creature same(Creature creature) {
    «→/* »creature.row =«→ */» ;
    «→/* »return creature.«→ */»
  }
the body of a branch: |
  void f(int n) {
    if (n) n = n +
  }
