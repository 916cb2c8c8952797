unclosed comment, at the top of the file: |
  /*
   * Project 5 (mazes);«→ */»

  #include <cstddef>
  int main() {}
unclosed comment, before another comment: |
  /* Counts.«→ */»
  int count()
  {
    return 0;
  }
  /* The driver. */
  int main() { return count(); }
surrounding text, a title and a sample run: |
  «→// »main.cpp
  «→// »Due: 11/05

  #include <cstddef>
  int main() {}

  «→// »Maze state:
   «→// »* O
  «→// »Found exit!
surrounding text, a call that was left below: |
  int main() {}
  Print(rows, 1
  + 2 3)
unmarked comment, a comment that wrapped: |
  // Loads the maze.
  «→// »The search doesn't stop at a dead end (it backs up).
  «→// »Due: 11/05/26
  class Maze {
    // true when it stands on the
    «→// »exit
    bool atExit();
  };
  int main() {}
unmarked comment, one slash, and a lost opening: |
  «→// »* Project 5
  «→// »*/
  «→/»/ The driver.
  int main(int n, char**) {
    return n
      / 2;
  }
unmarked comment, a statement below a comment: |
  int main() {
    // done
    give up;
  }
unmarked comment, words after a statement: |
  int main(int n, char**) {
    n++; one more row here
    return n;
  }
an include after a byte-order mark is code: "\ufeff«#include \"pch.h\"→»\n#include <cstddef>\nint main() {}\n"
