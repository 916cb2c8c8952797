of cells, a result and a file's name: |
  #include <string>
  std::string stuck() { return «'X'→"X"»; }
  void open(const char*) {}
  int main() {
    char cell = «"*"→'*'»;
    open(«'maze.txt'→"maze.txt"»);
    return cell == «"X"→'X'»;
  }
a word where a character should be: |
  int main(int, char** words) { return **words == "wall"; }
