closing brace, of a function, above the next one's comment: |
  void f() {
    f(); // again«→
  }»

  // The driver.
  int main() {}
closing brace, of an inner block: |
  int main(int n, char**)
  {
      if (n > 1 &&
          n < 9) {
          n++;«→
      }»
      n--;
      return n;
  }
closing brace, before an else, and at the end of the file: |
  int main(int n, char**) {
    if (n) {
      n++;«→
    }»
    else {
      n--;
    }«→
  }»
closing brace, of a class: |
  class Maze {
  public:
    void f() {}
  private:
    int rows;«→
  };»
  int main() {}
closing brace, beside a function that is badly indented: |
  void f(int n) {
  if (n) {
  n++;
      }
  }
  int main() {
    f(1);«→
  }»
closing brace, without indentation to go by: |
  int main(int n, char**) {
  if (n) {
  n++;
  n--;
  }
unopened brace, typed twice: |
  int main() {
    return 0;
  }
  «}→»
unopened brace, after a block that lacks its opening one: |
  int main(int n, char**) {
    if (n)«→ {»
      n++;
      n++;
    }
  }
unopened brace, whose head is commented out: |
  int main(int n, char**) {
    n--;
    // if (n) {
      n++;
    «}→»
  }
unopened brace, without indentation to go by: |
  int main(int n, char**) {
  if (n)
  n++;
  n++;
  }
  return n;
  }
unbraced branch, by the indentation: |
  int main(int n, char**) {
    if (n)«→ {»
      n++;
      n++;«→
    }»
    else
      n--;
  }
unbraced branch, where the second statement may be meant to run anyway: |
  int main(int n, char**) {
    if (n)
      n++;
    n++;
    else
      n--;
  }
case block, above another case: |
  int main(int n, char**) {
    switch (n) {
      case 1:«→ {» int next = n + 1; return next;«→ }»
      default: return 0;
    }
  }
