import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { lineOf, resultsOf } from "#testing/exported-results";
import { gradesCsv } from "./grades-csv.ts";

test("marks the rows that the class page leaves out of its mean", () => {
  const all = (verdict) => [lineOf("order", verdict), lineOf("walls", verdict)];
  const results = resultsOf(
    { id: "right" },
    { id: "nothing", lines: all("fail").map((line) => ({ ...line, mistake: "nothing to grade" })) },
    { id: "wrong", lines: all("fail") },
    { id: "torn", lines: all("review"), problem: { kind: "unreadable", message: "Torn." } },
  );
  const rows = parse(gradesCsv(results), { columns: true });
  expect(rows.map(({ ungraded }) => ungraded)).toEqual(["", "empty", "", "unjudged"]);
});
