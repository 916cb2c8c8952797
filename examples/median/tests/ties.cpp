#include <cassert>

int median(int a, int b, int c);

int main() {
  assert(median(1, 1, 2) == 1);
  assert(median(1, 2, 1) == 1);
  assert(median(2, 1, 1) == 1);
  assert(median(7, 7, 7) == 7);
}
