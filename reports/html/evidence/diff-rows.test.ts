import fc from "fast-check";
import { expect, test } from "vitest";
import { diffRows } from "./diff-rows.ts";

const numbered = (length: number, prefix = "line"): string =>
  Array.from({ length }, (_, index) => `${prefix} ${index}\n`).join("");

test("short texts are shown whole, each on its own side", () => {
  const text = fc
    .array(fc.constantFrom("a\n", "b\n", "\n", "a"), { maxLength: 10 })
    .map((lines) => lines.join(""));
  fc.assert(
    fc.property(text, text, (left, right) => {
      const rows = diffRows(left, right).flatMap((row) => (row.kind === "gap" ? [] : row));
      expect(rows.map((row) => row.left?.text ?? "").join("")).toBe(left);
      expect(rows.map((row) => row.right?.text ?? "").join("")).toBe(right);
      expect(rows.every((row) => row.kind === "same")).toBe(left === right);
    }),
  );
});

test("a difference far into a long output is found, with its line number", () => {
  const shared = numbered(50_000);
  const rows = diffRows(`${shared}No exit!\n`, `${shared}Found exit!\n`);
  expect(rows).toHaveLength(5);
  expect(rows[0]).toEqual({ kind: "gap", says: "49997 equal lines" });
  expect(rows.at(-1)).toMatchObject({ kind: "changed", right: { number: 50_001, text: "Found exit!\n" } });
});

test("texts with nothing in common are cut short, and say so", () => {
  const rows = diffRows(numbered(30_000), numbered(40_000, "other"));
  expect(rows).toHaveLength(121);
  expect(rows.at(-1)).toMatchObject({ says: expect.stringContaining("40000 on the right") });
});
