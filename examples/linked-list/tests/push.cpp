#include <cassert>

#include "list.h"

int main() {
  List list;
  list.pushFront(1);
  list.pushFront(2);
  assert(list.at(0) == 2);
  assert(list.at(1) == 1);
}
