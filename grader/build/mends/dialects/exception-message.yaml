thrown: |
  #include <exception>«→
  #include <stdexcept>»
  int main() { throw std::«exception→runtime_error»("no file"); }
