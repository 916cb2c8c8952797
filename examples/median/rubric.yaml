# Paths are relative to this file. Each line that is not met takes its points off the total.
version: 1
assignment: custom
title: Median
files: [median.cpp] # what students hand in
total: 100

lines:
  examples:
    title: The examples
    points: 20
    cases: tests/examples # NAME.in is the input, and NAME.out the expected output
    answer: '-?\d+ *$' # only a number at the end of a line counts, so prompts cost nothing
    public: true # the kit holds these
  any-input:
    title: Any three numbers
    points: 50
    generate: tests/three.mjs # compared with solution/
    answer: '-?\d+ *$'
  ties:
    title: median copes with equal numbers
    points: 20
    test: tests/ties.cpp # has its own main
    hint: Try two equal numbers in each of the three places.
  style:
    title: Style
    points: 10
    by: ta
  compiles:
    points: 25

# The defaults, which you can change:
# build: { compiler: g++, flags: [-std=c++17, -Wall, -Wextra, -g], linkFlags: [] }
# limits: { cpuSeconds: 2, memoryMb: 512 }
