of a condition: |
  bool open(int, int) { return true; }
  int main(int n, char**) {
    if (open(n - 1, n)«→)» {
      n++;
    }
    if ((n == 1) && (n == 2)«→)»
      n++;
    for (int i = 0; i < n; i++«→)» {}
  }
of a call and of a definition: |
  void go(int, int«→)»
  {
    go(1 + 2, 3«→)»;
  }
  int main() {}
of a const member: |
  struct Maze { int rows(«→)» const; };
  int main() {}
one too many: |
  int main(int n, char**) { if (n == 1)«)→» {} }
two places, with different logic: |
  int main(int n, char**) { if (n && (n == 1 || n == 2) {} }
inside or outside a call: |
  int f(int n) { return n; }
  int main(int n, char**) { if (f(n == 1) {} }
