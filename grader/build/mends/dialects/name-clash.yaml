with a function of POSIX: |
  #include <cstring>
  int index«→_» = 0;
  int main() { return index«→_»; }
with a name in std: |
  #include <utility>
  using namespace std;
  int move«→_» = 0;
  int main() { return std::move(move«→_»); }
directions: |
  #include <ios>
  using namespace std;
  enum Direction { up, right«→_» };
  int main() { return right«→_»; }
