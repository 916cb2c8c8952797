left out, and on a constructor: |
  class Maze { Maze(); void Print(); };
  «void →»Maze::Maze() {}
  «→void »Maze::Print() {}
  int main() {}
that no head has: |
  class Maze { Print(); };
  int main() {}
