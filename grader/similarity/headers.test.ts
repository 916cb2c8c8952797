import { expect, test } from "vitest";
import { compared, rewritten, SOLUTIONS, workOf } from "#testing/similar";

const [original, ...rest] = SOLUTIONS;
const others = rest.map((sources, at) => workOf(`other${at}`, sources));
const headed = (header) => rewritten(original, (text) => text.replace(/^(\/\/.*\n)+/, `// ${header}\n`));

test.each([
  [{ id: "1", name: "Second Writer" }, "Name: second writer", true],
  [{ id: "1", name: "Writer, Sécond M." }, "Author: Second Writer", true],
  [{ id: "writersecond_41", name: "writersecond" }, "Second Writer, section 2", true],
  [{ id: "1", name: "Søren Writer" }, "Soren Writer", true],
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
  if (isNamed) expect(pairs[0].headers).toContainEqual(headers[0]);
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
  const { headers } = await compared([workOf("a", headed(header)), ...others]);
  expect(headers.map(({ kind, quote }) => [kind, quote])).toEqual(isStray ? [["date", header]] : []);
});
