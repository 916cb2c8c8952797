# What the rubric of an assignment of your own may leave out. `grade init custom` writes an example.
version: 1
assignment: custom
title: Assignment
files: [] # The names that students hand in.
total: 100 # Left out, it is the sum of the points that your lines can take.
visibility: visible # On Gradescope. Or after_due_date, after_published, hidden; a line can have its own.
seed: 1 # Every student gets the same generated inputs.

# A student's own build files are never run. For .c files: gcc, with -std=gnu17 and -lm.
build:
  compiler: g++
  flags: [-std=c++17, -Wall, -Wextra, -g]
  linkFlags: []

# For one run on one input, except the last two.
limits:
  cpuSeconds: 2
  sleepSeconds: 20
  memoryMb: 512
  stackMb: 8
  outputMb: 4
  diskMb: 16
  processes: 16
  compileSeconds: 10 # CPU time to compile one file
  submissionSeconds: 120 # CPU time for all the runs of one submission

strict:
  undefined-behaviour: false # memory: a sanitizer finding that is no invalid access or leak

settings: {}

# Only compiles is always there. The others count where your rubric names them.
lines:
  compiles:
    title: The code builds
    points: 25 # Left out, it is a quarter of the total.
    hint: Start with the compiler's first error; the later ones often follow from it.
  warnings:
    title: The code compiles without warnings
    points: 5
    hint: Build with the course's flags and read what the compiler says.
  memory:
    title: No invalid memory access or leak
    points: 10
    hint: Build with -g -fsanitize=address,undefined and run your program.
  documented:
    title: Every function is documented
    points: 5
    hint: Write a comment above each declaration and definition that says what it does.
