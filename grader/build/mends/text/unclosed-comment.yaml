at the top of the file: |
  /*
   * Project 5 (mazes);«→ */»

  #include <cstddef>
  int main() {}
before another comment: |
  /* Counts.«→ */»
  int count()
  {
    return 0;
  }
  /* The driver. */
  int main() { return count(); }
