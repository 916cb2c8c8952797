import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "class-named-labyrinth",
    fails: ["class-name"],
    score: 95,
    edits: [
      ["maze.h", "class Maze", "class Labyrinth"],
      ["maze.h", "Maze(", "Labyrinth("],
      ["maze.cpp", "Maze::", "Labyrinth::"],
      ["maze.cpp", "::Maze(", "::Labyrinth("],
      ["proj5.cpp", "Maze puzzle", "Labyrinth puzzle"],
    ],
  },
]);
