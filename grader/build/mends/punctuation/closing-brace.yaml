of a function, above the next one's comment: |
  void f() {
    f(); // again«→
  }»

  // The driver.
  int main() {}
of an inner block: |
  int main(int n, char**)
  {
      if (n > 1 &&
          n < 9) {
          n++;«→
      }»
      n--;
      return n;
  }
before an else, and at the end of the file: |
  int main(int n, char**) {
    if (n) {
      n++;«→
    }»
    else {
      n--;
    }«→
  }»
of a class: |
  class Maze {
  public:
    void f() {}
  private:
    int rows;«→
  };»
  int main() {}
beside a function that is badly indented: |
  void f(int n) {
  if (n) {
  n++;
      }
  }
  int main() {
    f(1);«→
  }»
without indentation to go by: |
  int main(int n, char**) {
  if (n) {
  n++;
  n--;
  }
