a title and a sample run: |
  «→// »main.cpp
  «→// »Due: 11/05

  #include <cstddef>
  int main() {}

  «→// »Maze state:
   «→// »* O
  «→// »Found exit!
a function that was only begun: |
  int main() {}
  void Print(int rows)
