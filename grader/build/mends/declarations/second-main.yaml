below a class's members:
  files:
    maze.cpp: "struct Maze { void Print(); };\nvoid Maze::Print() {}\n«int main() { return 1; }→»\n"
    main.cpp: "int main() {}\n"
two drivers:
  files: { main.cpp: "int main() {}\n", test.cpp: "int main() { return 1; }\n" }
