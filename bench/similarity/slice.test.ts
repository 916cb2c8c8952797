import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { Comparison } from "#grader/similarity/comparison";
import { usualPath, usualText } from "#grader/similarity/usual";
import { copyOf } from "./planting.ts";
import { Random } from "./random.ts";
import { Subject } from "./subject.ts";

describe.each(["findexit", "creature"])("%s", (id) => {
  let subject: Subject;
  beforeAll(async () => {
    subject = await Subject.open(id);
  });
  const flagged = (members, usual) => {
    const comparison = new Comparison(
      members.map(({ profile }) => profile),
      usual,
    );
    return members.flatMap((b, at) =>
      members.slice(0, at).flatMap((a, other) => (comparison.reason(other, at) ? [[a.name, b.name]] : [])),
    );
  };

  test("usual.json is what `npm run bench:similarity -- --write-usual` writes", () => {
    expect(readFileSync(usualPath(id), "utf8") === usualText(subject.usual())).toBe(true);
  });

  test("in a class of 40, the disguised copies stand out and no other pair does", async () => {
    const members = subject.solutions.slice(0, 40);
    const originals = members.filter(({ name }) => name.startsWith("correct/")).slice(0, 4);
    const copies = [];
    for (const each of originals)
      copies.push(await subject.member(await copyOf(each, "all six at once", each, new Random(each.name))));
    expect(flagged([...members, ...copies], subject.usual(members))).toEqual(
      originals.map(({ name }, at) => [name, copies[at].name]),
    );
  });

  test("no pair stands out where everybody writes the textbook solution", async () => {
    const [members, usual] = [await subject.textbooks("slice", 30), subject.usual()];
    expect([3, 5, 10, 30].flatMap((size) => flagged(members.slice(-size), usual))).toEqual([]);
  });
});
