stray key, after a statement and after a function: |
  int main(int n, char**) {
    n++;«s→»
    return n;
  }
  «:wq→»
stray key, a statement that was never finished: |
  int main(int n, char**) {
    row
  }
pasted twice, a member, a function and a line: |
  struct Maze { void Print(); «void Print();→» };
  int rows() { return 1; }
  «int rows() { /* again */ return 1; }→»
  int main() {
    int n = rows();
    «int n = rows();→»
    return n;
  }
pasted twice, two versions of a function: |
  int rows() { return 1; }
  int rows() { return 2; }
  int main() {}
