import { expect, test } from "vitest";
import { compared, disguisedCopy, rewritten, SOLUTIONS, workOf } from "#testing/similar";

const [original, ...rest] = SOLUTIONS;
const others = (more) => rest.map((sources, at) => workOf(`other${at}`, sources, {}, more));
const headed = (header) => rewritten(original, (text) => text.replace(/^(\/\/.*\n)+/, `// ${header}\n`));

test("a pair's rare mistakes count only on the same maze, and never those of the whole class", async () => {
  const [rare, everyone] = ["went S, E, N, W", "no border"].map((mistake) => ({
    title: "Line",
    mistake,
    maze: "1 2\nOE\n",
  }));
  const onOwnMaze = (maze) => ({ title: "Line", mistake: "looked ahead", maze });
  const { pairs } = await compared([
    workOf("a", original, {}, { mistakes: [rare, everyone, onOwnMaze("1 2\nOO\n")] }),
    workOf("b", disguisedCopy("2"), {}, { mistakes: [rare, everyone, onOwnMaze("2 1\nO\nO\n")] }),
    ...others({ mistakes: [everyone] }),
  ]);
  expect(pairs[0].facts[0]).toEqual({ kind: "mistakes", mistakes: [{ ...rare, others: 0 }] });
});

test("unusual comments, strings and misspellings are quoted, and usual ones are not", async () => {
  const remarked = (sources, remark) =>
    rewritten(sources, (text) =>
      text
        .replace("void Maze::Print", `// ${remark}\n// Prints the maze\n// the hedge is tall\n$&`)
        .replace("Forest:", "Deep in the woods"),
    );
  const { pairs } = await compared([
    workOf("a", remarked(original, "we travrse every ifstream row")),
    workOf("b", remarked(disguisedCopy("2"), "ifstream rows to travrse")),
    ...others(),
  ]);
  expect(pairs[0].facts).toEqual([
    { kind: "comments", quotes: ["the hedge is tall"] },
    { kind: "strings", quotes: ['"Deep in the woods"'] },
    { kind: "spellings", quotes: ["travrse"] },
  ]);
});

test.each([
  [{ id: "1", name: "Second Writer" }, "Name: second writer", true],
  [{ id: "1", name: "Writer, Sécond M." }, "Author: Second Writer", true],
  [{ id: "writersecond_41", name: "writersecond" }, "Second Writer, section 2", true],
  [{ id: "second-writer" }, "By Second Writer", true],
  [{ id: "wrong-order" }, "May go in the wrong order", false],
  [{ id: "1", name: "Second Writer" }, "Name: Second Reader", false],
])("a header's name: %j in %j", async (student, header, isNamed) => {
  const { headers, pairs } = await compared([
    workOf("a", headed(header)),
    workOf(student.id, rest[0], student),
  ]);
  expect(headers.map(({ kind, work, quote }) => [kind, work.label, quote])).toEqual(
    isNamed ? [["classmate", "a", header]] : [],
  );
  if (isNamed) expect(pairs[0].facts).toContainEqual(headers[0]);
});

test.each([
  ["Due: 10/22/18", true],
  ["Fall 2019", true],
  ["March 18th, 2017", true],
  ["2018-03-18", true],
  ["Due 18.03.2019", false],
  ["Written 11/03/19", false],
  ["Spring semester 2019", false],
  ["CSCI 3110-002, version 1.2", false],
])("a header's date, in a class that is due on 03/18/19: %j", async (header, isStray) => {
  const { headers } = await compared([workOf("a", headed(header)), ...others()]);
  expect(headers.map(({ kind, quote }) => [kind, quote])).toEqual(isStray ? [["date", header]] : []);
});
