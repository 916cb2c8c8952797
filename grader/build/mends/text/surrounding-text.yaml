a title and a sample run: |
  «→// »main.cpp
  «→// »Due: 11/05

  #include <cstddef>
  int main() {}

  «→// »Maze state:
   «→// »* O
  «→// »Found exit!
a call that was left below: |
  int main() {}
  Print(rows, 1
  + 2 3)
