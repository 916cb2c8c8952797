#include <cassert>

#include "list.h"

int main() {
  for (int size = 0; size < 5; size++) {
    List list;
    for (int value = 0; value < size; value++) list.pushFront(value);
    list.reverse();
    for (int index = 0; index < size; index++) assert(list.at(index) == index);
  }
}
