#ifndef LIST_H
#define LIST_H

class List {
 public:
  List() = default;
  List(const List&) = delete;
  List& operator=(const List&) = delete;
  ~List();

  void pushFront(int value);
  int at(int index) const;
  void reverse();

 private:
  struct Node {
    int value;
    Node* next;
  };
  Node* head = nullptr;
};

#endif
