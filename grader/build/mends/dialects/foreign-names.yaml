types and constants: |
  int main() { «BOOL→int» found = «FALSE→false»; return found; }
the student's own constant: |
  const int TRUE = 1;
  int main() { return TRUE + row; }
