with a word left out: |
  #include <cstddef>
  using «→namespace »std;
  «→using »namespace std;
  int main() {}
