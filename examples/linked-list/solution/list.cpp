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

void List::reverse() {
  Node* done = nullptr;
  while (head) {
    Node* rest = head->next;
    head->next = done;
    done = head;
    head = rest;
  }
  head = done;
}
