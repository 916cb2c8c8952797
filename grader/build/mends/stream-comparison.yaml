with NULL: |
  #include <istream>
  bool bad(std::istream& in) { return in« == NULL→.fail()»; }
  int main() {}
