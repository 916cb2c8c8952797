a comment that wrapped: |
  // Loads the maze.
  «→// »The search doesn't stop at a dead end (it backs up).
  «→// »Due: 11/05/26
  class Maze {
    // true when it stands on the
    «→// »exit
    bool atExit();
  };
  int main() {}
one slash, and a lost opening: |
  «→// »* Project 5
  «→// »*/
  «→/»/ The driver.
  int main(int n, char**) {
    return n
      / 2;
  }
a statement below a comment: |
  int main() {
    // done
    give up;
  }
words after a statement: |
  int main(int n, char**) {
    n++; one more row here
    return n;
  }
