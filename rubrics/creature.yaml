# The rubric of the Creature assignment. Copy it, edit it and pass it with --rubric.
# Whatever your copy leaves out keeps the value it has here.
# The handout has no rubric: this one gives 50 to correctness, 30 to practice and 20 to documentation.
version: 1
assignment: creature
title: Creature
total: 100 # The score before deductions. It never falls below 0.
visibility: visible # On Gradescope. Or after_due_date, after_published, hidden; a line can have its own.

# Every student gets the same generated mazes.
seed: 342
generatedMazes: 216

# A student's own build files are never run.
build:
  compiler: g++
  flags: [-std=c++14, -Wall, -Wextra, -Wno-sign-compare]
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
  mark-symbols: false # marks: symbols other than those under settings
  location-form: false # prints-location: a form other than C(7,3)
  undefined-behaviour: false # memory: a sanitizer finding that is no invalid access or leak

settings:
  # A direction order, such as NESW, that every path must follow. With null, any legal route passes.
  order: null
  # What solve must return when there is no route, such as X. With null, anything but a path passes.
  noRoute: null
  # Your own creature.h, relative to this file: what `interface` compares with. With null, the handout's.
  header: null
  # One character each. Your maze files use them too.
  symbols: { wall: x, open: " ", path: "*", visited: + }

lines:
  sample-path:
    title: The handout's maze gives the handout's path
    points: 10
    hint: Walk the string you return through the maze by hand, one letter at a time.
  unique-path:
    title: The path is right where there is no loop
    points: 15
    hint: Follow your path string into a dead end and back out, and try exits on all four sides.
  valid-path:
    title: The path is a legal route where there are loops
    points: 10
    hint: In a maze with a loop, the creature can meet its own trail, and even its start.
  no-path:
    title: solve copes with a maze that has no route
    points: 3
    hint: What is left to do, and to return, when the start itself turns out to be a dead end?
  marks:
    title: The printed maze shows the route and the explored cells
    points: 6
    hint: A cell that looked like part of the route can turn out not to be.
  at-exit:
    title: atExit is true on the exit only
    points: 3
    hint: Try it on the exit, and on cells that share the exit's row or column.
  prints-location:
    title: << prints the creature's location
    points: 3
    hint: The handout gives an example. Mind the order, and which stream you write to.
  interface:
    title: Creature has the handout's functions
    points: 2 # for each missing function or change
    upTo: 10
    hint: Other code can only call your class if names, types and access match the handout.
  recursion:
    title: solve is recursive
    points: 10
    hint: After one step, what remains is a smaller maze problem of the same kind.
  memory:
    title: No invalid memory access, leak or unset variable
    points: 5
    hint: Build with -g -fsanitize=address,undefined and run the maze shown here.
  warnings:
    title: The two classes compile without warnings
    points: 1 # for each warning
    upTo: 5
    hint: Build with -Wall -Wextra and read what the compiler says.
  documented:
    title: Every function is documented
    points: 1 # for each declaration or definition
    upTo: 20
    hint: The handout asks for a line on each function, in headers and .cpp files alike.
  compiles:
    title: The program builds
    points: 0
    cap: 50 # the highest score when it does not
    hint: Start with the compiler's first error; the later ones often follow from it.
  edge-cases:
    title: Mazes beyond the handout
    points: 0
    hint: These mazes are not legal, so they cost nothing.
