a parameter and a result: |
  #include <ostream>
  struct Maze {};
  std::ostream«→&» operator<<(std::ostream«→&» out, const Maze&) { return out; }
  int main() {}
