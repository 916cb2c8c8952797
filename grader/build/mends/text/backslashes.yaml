of a home folder: |
  const char* path = "C:«\→\\»Users«\→\\»maze.txt";
  int main() {}
