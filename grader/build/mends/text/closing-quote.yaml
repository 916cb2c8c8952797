of an include, an argument and a statement: |
  #include <cstdio«→>»
  int main() {
    puts("maze.txt«→"»);
    const char* verdict = "No exit!«→"»;
  }
of a character: |
  int main(int n, char**) { return n == 'X«→'» || n == 1; }
with more than one place for it: |
  int main(int n, char**) { const char* a = "row << n << n; }
