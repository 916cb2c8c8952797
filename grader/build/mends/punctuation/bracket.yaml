of an index and of a list: |
  char maze[9][9];
  int steps[] = {0, 1«→}»;
  int main(int n, char**) {
    maze[n][n + 1«→]» = maze[0][0];
    return maze[n«→]»[n];
  }
an index inside an index: |
  int steps[9];
  int main(int n, char**) { return steps[steps[n]] + row; }
