written as a variable is: |
  #define ROWS 10«;→» // with the border
  #define COLS «= →»10
  char maze[ROWS][COLS];
  int main() {}
