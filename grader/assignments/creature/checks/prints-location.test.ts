import { expect } from "vitest";
import { lineOf, testExamples } from "#testing/examples";
import { outputOf } from "#testing/reproduce";

testExamples("creature", [
  {
    name: "location-goes-to-cout",
    from: "correct/path-member-prints-moves",
    fails: ["prints-location"],
    score: 97,
    edits: [["creature.cpp", 'output << "C("', 'cout << "C("']],
  },
  {
    name: "location-column-first",
    fails: ["prints-location"],
    score: 97,
    edits: [["creature.cpp", 'creature.row << "," << creature.col', 'creature.col << "," << creature.row']],
    async verify(grade, files) {
      const [evidence] = lineOf(grade, "prints-location").evidence;
      expect(await outputOf(evidence, files)).toContain(`The stream holds [${evidence.actual}]`);
    },
  },
  {
    name: "location-in-other-words",
    fails: [],
    edits: [
      [
        "creature.cpp",
        '"C(" << creature.row << "," << creature.col << ")"',
        '"I am in row " << creature.row << ", column " << creature.col << std::endl',
      ],
    ],
    says: { "prints-location": "example is C" },
  },
  {
    name: "other-form-under-a-strict-rubric",
    rubric: "strict: { location-form: true }",
    fails: ["prints-location"],
    score: 97,
    edits: [["creature.cpp", '"C("', '"("']],
  },
]);
