import { testLabelled } from "#testing/examples";

testLabelled(
  "creature",
  [
    {
      name: "the commands work where a site renamed a file and an include has another letter case",
      fails: ["prints-location"],
      edits: [
        ["creature.cpp", 'creature.row << "," << creature.col', 'creature.col << "," << creature.row'],
        ["creature.h", '"maze.h"', '"../include/Maze.h"'],
      ],
      rename: { "creature.cpp": "creature-1.cpp", "maze.h": "maze (2).h" },
    },
  ],
  1,
);
