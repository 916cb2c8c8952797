import { beforeAll, describe, expect, test } from "vitest";
import { BAR } from "#grader/model/similarity";
import { copyOf, WAYS } from "./planting.ts";
import { Random } from "./random.ts";
import { Subject } from "./subject.ts";
import { trial } from "./trials.ts";

describe.each(["findexit", "creature"])("%s", (id) => {
  let subject: Subject;
  beforeAll(async () => {
    subject = await Subject.open(id);
  });

  test("in a class of 40, the disguised copies stand out and no other pair does", async () => {
    const members = subject.solutions.slice(0, 40);
    const copies = [];
    for (const [at, way] of WAYS.slice(0, -1).entries()) {
      const original = members[at + 1];
      copies.push({
        way,
        original,
        copy: await subject.member(await copyOf(original, way, original, new Random(way))),
      });
    }
    const { planted, independent } = trial(members, copies);
    expect(planted.map(({ verdict }) => verdict)).toEqual(Array(5).fill("flagged"));
    expect(Math.max(...independent)).toBeLessThan(BAR);
  });

  test("no pair stands out where everybody follows a lecture", async () => {
    const members = await subject.textbooks("slice", 30);
    const points = [3, 5, 10, 30].flatMap((size) => trial(members.slice(-size)).independent);
    expect(Math.max(...points)).toBeLessThan(BAR);
  });
});
