a member, a function and a line: |
  struct Maze { void Print(); «void Print();→» };
  int rows() { return 1; }
  «int rows() { /* again */ return 1; }→»
  int main() {
    int n = rows();
    «int n = rows();→»
    return n;
  }
two versions of a function: |
  int rows() { return 1; }
  int rows() { return 2; }
  int main() {}
