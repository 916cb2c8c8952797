closing quote, of an include, an argument and a statement: |
  #include <cstdio«→>»
  int main() {
    puts("maze.txt«→"»);
    const char* verdict = "No exit!«→"»;
  }
closing quote, of a character: |
  int main(int n, char**) { return n == 'X«→'» || n == 1; }
closing quote, with more than one place for it: |
  int main(int n, char**) { const char* a = "row << n << n; }
quote kind, of cells, a result and a file's name: |
  #include <string>
  std::string stuck() { return «'X'→"X"»; }
  void open(const char*) {}
  int main() {
    char cell = «"*"→'*'»;
    open(«'maze.txt'→"maze.txt"»);
    return cell == «"X"→'X'»;
  }
quote kind, a word where a character should be: |
  int main(int, char** words) { return **words == "wall"; }
backslashes, of a home folder: |
  const char* path = "C:«\→\\»Users«\→\\»maze.txt";
  int main() {}
