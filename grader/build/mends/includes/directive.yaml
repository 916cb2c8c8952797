misspelt, without its mark, and without its brackets: |
  #«inlcude→include» <cstddef>
  «→#»include <climits>
  #include «cerrno→<cerrno>»
  #include «<cassert"→<cassert>»
  int main() {}
a comment as in Python: |
  «#→//» Defines the driver of the program.
  int main() {}
