# Students write no main: the tests call their class.
version: 1
assignment: custom
title: Linked list
files: [list.cpp]
total: 100

lines:
  push: { title: pushFront and at, points: 30, test: tests/push.cpp, public: true }
  reverse: { title: reverse, points: 30, test: tests/reverse.cpp }
  memory: { points: 20 }
  warnings: { points: 2, upTo: 10 }
  no-containers: { title: No library container, points: 10, forbid: [vector, std::list] }
