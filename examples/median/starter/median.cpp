#include <iostream>

// Returns the middle one of three numbers.
int median(int a, int b, int c) {
  // TODO
  return a + b + c;
}

// Reads three numbers and prints their median.
int main() {
  int a, b, c;
  std::cin >> a >> b >> c;
  std::cout << "Median: " << median(a, b, c) << "\n";
}
