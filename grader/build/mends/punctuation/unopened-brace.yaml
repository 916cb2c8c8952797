typed twice: |
  int main() {
    return 0;
  }
  «}→»
after a block that lacks its opening one: |
  int main(int n, char**) {
    if (n)«→ {»
      n++;
      n++;
    }
  }
whose head is commented out: |
  int main(int n, char**) {
    n--;
    // if (n) {
      n++;
    «}→»
  }
without indentation to go by: |
  int main(int n, char**) {
  if (n)
  n++;
  n++;
  }
  return n;
  }
