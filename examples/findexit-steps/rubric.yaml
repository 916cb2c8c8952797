# FindExit with two additions. The program prints "Steps: N", the number of cells that it marked,
# and a line after the maze, such as "2 3", may give another start than 1,1.
version: 1
assignment: findexit
title: FindExit with steps
settings:
  header: provided/maze.h
lines:
  steps:
    title: The program counts its steps
    points: 5
    cases: tests/examples # each NAME.files/ holds a maze.txt; the expected output is solution/'s
    answer: 'Steps: \d+'
    public: true
  any-start:
    title: The search starts where the file says
    points: 5
    generate: tests/any-start.mjs
    answer: 'Steps: \d+'
