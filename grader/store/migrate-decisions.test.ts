import { expect, test } from "vitest";
import { NO_FILES } from "#grader/scoring/fingerprint";
import { gradeOf, recordOf, resultsOf, signed } from "#testing/sample-results";
import { migrateDecisions } from "./migrate-decisions.ts";

const late = (id) => ({ ...signed(`${id}.0`), kind: "deduction", points: 10, reason: "Late." });
const migrated = (decisions, submission = {}) =>
  migrateDecisions(
    new Map([["any", decisions]]),
    recordOf(resultsOf(gradeOf("any", {}, { submission }))),
  ).get("any");

test("the two copies that two confirmations made in version 1 count once", () => {
  const undo = (id) => ({ ...signed(`${id}.1`, 1), kind: "undo", undoes: "first.0" });
  expect(migrated([late("first"), late("a"), undo("a"), late("b"), undo("b")])).toMatchObject([
    { kind: "deduction", assignment: "findexit" },
  ]);
});

test("a decision on an unreadable upload from before digests holds until the upload changes", () => {
  const upload = { sources: [], problem: { kind: "unreadable", message: "Cut short." }, digest: "a" };
  const under = (more) =>
    migrated([{ ...late("a"), fingerprint: NO_FILES }], { ...upload, ...more })[0].fingerprint;
  expect([under({}), under({ reuploaded: true })]).toEqual(["a", NO_FILES]);
});
