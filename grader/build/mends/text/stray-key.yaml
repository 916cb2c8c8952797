after a statement and after a function: |
  int main(int n, char**) {
    n++;«s→»
    return n;
  }
  «:wq→»
a statement that was never finished: |
  int main(int n, char**) {
    row
  }
