after a head that was copied, and around an if's block: |
  int rows()«;→»
  {
    return 1;
  }
  int main(int n, char**) {
    if (n)«;→» { n++; } else { n--; }
    if (n) { n++; }«;→» else { n--; }
  }
after an if that has no else: |
  int main(int n, char**) {
    if (n); { n++; }
    return row;
  }
