copied stream, a parameter and a result: |
  #include <ostream>
  struct Maze {};
  std::ostream«→&» operator<<(std::ostream«→&» out, const Maze&) { return out; }
  int main() {}
temporary reference, an object: |
  struct File { File(int) {} };
  void read(File&) {}
  int main() { read(«File(1)→const_cast<File&>(static_cast<const File&>(File(1)))»); }
temporary reference, a constant where a flag should be: |
  void search(bool&) {}
  int main() { search(false); }
temporary reference, a sum, and a stream in a declaration: |
  #include <fstream>
  #include <string>
  struct Maze { Maze(std::ifstream&) {} };
  void go(int, std::string&) {}
  int main() {
    std::string path;
  	go(1, «→const_cast<std::string&>(static_cast<const std::string&>(»path + "N"«→))»);
    Maze maze(«→const_cast<std::ifstream&>(static_cast<const std::ifstream&>(»std::ifstream("maze.txt")«→))»);
  }
an address, to a function and to a constructor: |
  struct Maze { Maze(int&); void FindExit(int, bool&); };
  void f(int n, bool found) {
    Maze maze(«&→»n);
    maze.FindExit(1, «&→»found);
  }
an address, where another form takes a pointer: |
  void go(bool&);
  void go(int*);
  void f(bool found) { go(&found); }
