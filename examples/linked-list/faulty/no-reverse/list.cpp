#include "list.h"

List::~List() {
  while (head) {
    Node* rest = head->next;
    delete head;
    head = rest;
  }
}

void List::pushFront(int value) { head = new Node{value, head}; }

int List::at(int index) const {
  Node* node = head;
  while (index-- > 0) node = node->next;
  return node->value;
}
