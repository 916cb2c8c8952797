in main and in a void function: |
  void print() { return« 0→»; }
  int main() { return«→ 0»; }
in a function whose result matters: |
  bool search() { return; }
  int main() {}
