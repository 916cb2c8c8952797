bare condition, without one of them, and without both: |
  int main(int n, char**) {
    if «→(»n == 1) n++;
    if «→(»(n > 1) && (n < 9)«→)» {
      n++;
    }
    while «→(»!n«→)»
      n++;
  }
parenthesis, of a condition: |
  bool open(int, int) { return true; }
  int main(int n, char**) {
    if (open(n - 1, n)«→)» {
      n++;
    }
    if ((n == 1) && (n == 2)«→)»
      n++;
    for (int i = 0; i < n; i++«→)» {}
  }
parenthesis, of a call and of a definition: |
  void go(int, int«→)»
  {
    go(1 + 2, 3«→)»;
  }
  int main() {}
parenthesis, of a const member: |
  struct Maze { int rows(«→)» const; };
  int main() {}
parenthesis, one too many: |
  int main(int n, char**) { if (n == 1)«)→» {} }
parenthesis, two places, with different logic: |
  int main(int n, char**) { if (n && (n == 1 || n == 2) {} }
parenthesis, inside or outside a call: |
  int f(int n) { return n; }
  int main(int n, char**) { if (f(n == 1) {} }
a call that was never finished: |
  void go(int, int = 0);
  void f() {
    go(1
  }
a condition that was never finished: |
  void f(int n) { if (n && { n++; } }
