# Mutants that break no rule, and why. Model-labelled, by reading each one's code.
version: 1
harmless:
  - why: The border is wall and the search stops on the exit, so it never asks about a cell outside a legal maze.
    mutants:
      - go-functions-call-each-other.shift-bound.9918f991
      - go-functions-call-each-other.shift-bound.d6c0c7d8
      - go-functions-call-each-other.drop-operand.264936a3
      - path-member-prints-moves.shift-bound.6f1891e6
      - path-member-prints-moves.shift-bound.1ff5d21f
      - path-member-prints-moves.drop-operand.38c84b96
      - bool-helper-stays-at-start.shift-bound.95b9078a
      - bool-helper-stays-at-start.swap-and-or.47764ce5
      - bool-helper-stays-at-start.flip-boolean.392009dc
      - bool-helper-stays-at-start.flip-boolean.b56883a5
      - bool-helper-stays-at-start.drop-operand.4cdf6ad6
      - straight-ahead-first.shift-bound.5ac1da95
      - straight-ahead-first.drop-operand.9e0da6b0
      - model.shift-bound.dc83e408
      - model.shift-number.3cf3539c
      - model.flip-boolean.3cbe4b2a
      - model.drop-operand.c7220cb0
      - model.drop-operand.baec7a18
  - why: The first of the four moves is only reached while the flag is false.
    mutants: [path-member-prints-moves.drop-guard.5ed0f504]
  - why: It tries the directions in another order, which the handout leaves open.
    mutants: [nearest-first-enum-grid.exchange-row-and-column.748bb4fe]
  - why: Each row ends in a zero byte from inside the array, which a terminal does not show.
    mutants: [model.shift-bound.c2334ca9]
  - why: >-
      It reads through a map's end(), which C++ leaves undefined. The bytes lie inside the Maze, so the sanitizers
      that the memory line names find nothing, and every path and picture is right. A TA might still remark on it.
    mutants: [member-pointer-table.drop-operand.78f26e90]
