import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "reads-another-file-name",
    fails: ["input-filename"],
    score: 95,
    edits: [["proj5.cpp", "maze.txt", "maze1.txt"]],
  },
  {
    name: "reads-a-windows-path",
    from: "correct/mutual-recursion",
    fails: ["input-filename"],
    edits: [["proj5.cpp", "maze.txt", "C:\\\\school\\\\proj5\\\\maze.txt"]],
  },
]);
