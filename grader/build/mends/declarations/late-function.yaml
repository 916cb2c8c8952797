a helper below main: |
  int a;«→
  // Declared here by the grader, so that the code below can call it.
  int helper(int n);
  »
  // The driver.
  int main() { return helper(a); }
  int helper(int n) { return n; }
