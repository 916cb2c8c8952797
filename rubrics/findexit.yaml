# The rubric of the FindExit assignment. Copy it, edit it and pass it with --rubric.
# Whatever your copy leaves out keeps the value it has here.
version: 1
assignment: findexit
title: FindExit
total: 100 # The score before deductions. It never falls below 0.
visibility: visible # On Gradescope. Or after_due_date, after_published, hidden; a line can have its own.

# Every student gets the same generated mazes.
seed: 3110
generatedMazes: 378

# The provided makefile's recipe. A student's own makefile is never run.
build:
  compiler: g++
  flags: [-g, -O0, -std=c++11, -Wall]
  linkFlags: []

# For one run on one maze, except the last two.
limits:
  cpuSeconds: 2
  sleepSeconds: 20
  memoryMb: 512
  stackMb: 8
  outputMb: 4
  diskMb: 16
  processes: 16
  compileSeconds: 10 # CPU time to compile one file
  submissionSeconds: 25 # CPU time for all the runs of one submission

# Choices that the handout leaves open are notes. Set one to true to fail its line instead.
strict:
  verdict-wording: false # outcome-message: another letter case, punctuation or more words
  exit-status: false # crash: a non-zero exit status
  member-names: false # other.data-members: a data member has another name
  added-members: false # other.data-members: a data member that the provided header lacks
  file-name-case: false # other.file-names: Maze.cpp for maze.cpp

settings:
  # Your own edition of the handout. The header gives the names, the signatures, the members and the largest maze.
  header: null # such as provided/cave.h, relative to this file
  driver: proj5.cpp
  inputFile: maze.txt
  order: NESW # or [N, NE, E, SE, S, SW, W, NW]; or file, for a line above the size
  start: 1,1
  symbols: { wall: X, open: O, exit: E, visited: "*" }
  headerComment: [name, course, section, project, due, overview]

  # "grids" reads the grids and the verdict, and ignores headings, position lines, spacing and a border.
  # "exact" also fails print-output when the program's output differs from the wording below.
  comparison: grids
  wording:
    heading: "Maze state:"
    cell: " {cell}"
    start: "Start position: {row},{col}"
    exploring: "Exploring {row},{col}"
    found: "Found exit!"
    notFound: "No exit!"

lines:
  class-name:
    title: The class is named Maze
    points: 5
    hint: The handout fixes the class's name, capital letter included.
  include-guards:
    title: The header has include guards
    points: 3
    hint: What happens when one file includes your header twice?
  constructor-parameters:
    title: The constructor has the provided parameters
    points: 5 # for each of number, types and order
    upTo: 15
    hint: Compare your constructor with its declaration in the provided header.
  constructor-builds-maze:
    title: The constructor reads the maze and builds its border
    points: 15
    hint: Print the whole array, border included, for a maze that is not square.
  findexit-signature:
    title: FindExit has the provided signature
    points: 5
    hint: Compare FindExit with its declaration in the provided header. The row comes first.
  walls:
    title: FindExit handles walls
    points: 5
    hint: What should a call do when it finds itself on a wall?
  visited:
    title: FindExit handles visited cells
    points: 5
    hint: A bread crumb only helps if it is dropped in time, stays there and is noticed.
  look-ahead:
    title: FindExit does not look ahead
    points: 5
    hint: A call may look at its own cell only. Let the next call find out where it landed.
  order:
    title: FindExit explores north, east, south, west
    points: 10
    hint: Rows grow downward and columns to the right. Work out where each of your calls lands.
  recursion:
    title: FindExit recurses and backtracks
    points: 15
    hint: When one direction leads nowhere, the same cell still has others to try.
  print-placement:
    title: FindExit calls Print in the right cells
    points: 5
    hint: The handout names the one kind of cell in which the maze is shown.
  termination:
    title: FindExit stops at the exit
    points: 10
    hint: Once one call has found the exit, what do the calls that are still waiting do next?
  found-flag:
    title: The bool tells whether the exit was found
    points: 5
    hint: Follow the bool from its declaration in main to the end, with and without an exit.
  print-output:
    title: Print shows the maze's current state
    points: 10
    hint: Try Print on a wide maze and on a tall one, and compare it with the file.
  input-filename:
    title: The program reads maze.txt
    points: 5
    hint: The handout fixes the file's name and its folder.
  opens-file:
    title: main opens the file
    points: 5
    hint: The constructor expects an open file that nothing has read from yet.
  instantiates-maze:
    title: main builds a Maze from the file
    points: 10
    hint: main needs a Maze object, made from the file it opened.
  invokes-findexit:
    title: main starts the search at 1,1
    points: 5
    hint: The handout says where the one search begins.
  outcome-message:
    title: main tells the outcome
    points: 5
    hint: After the search, main prints exactly one of the handout's two messages.
  compiles:
    title: The program builds with the course's recipe
    points: 25
    hint: Start with the compiler's first error; the later ones often follow from it.
  crash:
    title: The program does not crash or hang
    points: 35
    hint: Run the maze shown here in a debugger, and see where the program is when it stops.

  # The handout leaves "Other" to the instructor. These are its remaining requirements,
  # and their points are only suggestions.
  other.no-return-break:
    title: FindExit has no return or break
    points: 5
    hint: Conditions alone can decide which statements run.
  other.data-members:
    title: The data members are the provided ones
    points: 5
    hint: Compare your private section with the provided header's.
  other.file-names:
    title: The four files were handed in under their names
    points: 3
    hint: The top of the handout lists the files to hand in.
  other.header-comment:
    title: Each file starts with the identifying comment
    points: 2
    hint: The handout's section on comments lists what goes at the top of each file.
  other.function-comments:
    title: Each function has a comment above it
    points: 2
    hint: A line that says what the function does is enough.
