above another case: |
  int main(int n, char**) {
    switch (n) {
      case 1:«→ {» int next = n + 1; return next;«→ }»
      default: return 0;
    }
  }
