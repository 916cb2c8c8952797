import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "print-has-no-comment",
    fails: ["other.function-comments"],
    score: 98,
    edits: [["maze.cpp", "// Shows the play area as it stands, without the border.\n", ""]],
  },
]);
