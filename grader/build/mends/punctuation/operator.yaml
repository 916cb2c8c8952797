split, turned round or too long: |
  int main(int n, char**) {
    return n «= =→==» 1 «& &→&&» n «=<→<=» 2 && n «=>→>=» 0 && n «===→==» 1;
  }
