as an IDE declares it: |
  struct Maze { ~Maze()«→ = default»; };
  int main() { Maze maze; }
of a class that allocates: |
  struct Maze { char* cells = new char[9]; ~Maze(); };
  int main() { Maze maze; }
