with NULL: |
  #include <istream>
  bool bad(std::istream& in) { return in« == NULL→.fail()»; }
  int main() {}
as a result: |
  #include <istream>
  bool read(std::istream& in, int& n) { return «in >> n→bool(in >> n)»; }
  int main() {}
