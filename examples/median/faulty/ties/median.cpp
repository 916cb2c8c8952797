#include <iostream>

// Returns the middle one of three numbers.
int median(int a, int b, int c) {
  if ((b < a && a < c) || (c < a && a < b)) return a;
  if ((a < b && b < c) || (c < b && b < a)) return b;
  return c;
}

// Reads three numbers and prints their median.
int main() {
  int a, b, c;
  std::cin >> a >> b >> c;
  std::cout << "Median: " << median(a, b, c) << "\n";
}
