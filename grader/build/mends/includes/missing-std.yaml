every use in the file: |
  #include <utility>
  «→std::»pair<int, int> a;
  int main() { «→std::»swap(a.first, a.second); «→std::»swap(a.first, a.second); }
in a header that comes before the using:
  files:
    maze.h: "#include <iosfwd>\nclass Maze { Maze(«→std::»ifstream&); };\n"
    main.cpp: "#include \"maze.h\"\nusing namespace std;\nint main() {}\n"
a variable that was never declared: |
  int main() { return count + max; }
