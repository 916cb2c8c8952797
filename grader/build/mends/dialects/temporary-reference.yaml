an object: |
  struct File { File(int) {} };
  void read(File&) {}
  int main() { read(«File(1)→const_cast<File&>(static_cast<const File&>(File(1)))»); }
a constant where a flag should be: |
  void search(bool&) {}
  int main() { search(false); }
a sum, and a stream in a declaration: |
  #include <fstream>
  #include <string>
  struct Maze { Maze(std::ifstream&) {} };
  void go(int, std::string&) {}
  int main() {
    std::string path;
    go(1, «→const_cast<std::string&>(static_cast<const std::string&>(»path + "N"«→))»);
    Maze maze(«→const_cast<std::ifstream&>(static_cast<const std::ifstream&>(»std::ifstream("maze.txt")«→))»);
  }
