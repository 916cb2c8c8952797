# Mutants that break no rule, and why. Model-labelled, by reading each one's code.
version: 1
harmless:
  - why: The border is X, so the search also stops there without this test of the bounds.
    mutants:
      - sizes-with-border.swap-and-or.50e07b55
      - sizes-with-border.swap-and-or.b0714aa0
      - sizes-with-border.swap-and-or.292d676a
      - sizes-with-border.drop-operand.6c3496de
      - sizes-with-border.drop-operand.e1548a2d
  - why: The extra round reads past the end of the file, which stores nothing, and writes X over X.
    mutants: [sizes-with-border.shift-bound.914dda61]
  - why: The next loop writes the two corners that this one leaves out.
    mutants: [latin1-stepping.shift-bound.98e6107f]
  - why: This FindExit assigns the flag without reading it.
    mutants: [wrapper-and-helper.flip-boolean.b5c88d59]
  - why: The header has a guard as well as the pragma.
    mutants: [latin1-stepping.break-guard.dee5cd12]
