import { expect, test } from "vitest";
import { isSameOutput } from "./compare.ts";

test.each([
  ["a b\nc\n", "a b  \r\nc\n\n\n", {}, true],
  ["a b\n", "a  b\n", {}, false],
  ["a\n", "\na\n", {}, false],
  ["a\n", " a\n", {}, false],
  ["1 2\n3\n", " 1\n2\t3", { compare: "words" }, true],
  ["1 2", "12", { compare: "words" }, false],
  ["a\n", "a", { compare: "exact" }, false],
  ["a\n", "a\r\n", { compare: "exact" }, false],
  ["Total: $0.30.", "Total: $0.31.", { tolerance: 0.01 }, true],
  ["2", "2.000", { tolerance: 0 }, true],
  ["1234.56", "1234.58", { tolerance: 0.01 }, false],
  ["1000000000.5", "1e9", { tolerance: 1e-6 }, true],
  ["12345678901234567890", "12345678901234567891", { tolerance: 0.01 }, false],
  ["1.0", "nan", { tolerance: 1 }, false],
  ["min 1.0", "max 1.0", { tolerance: 1 }, false],
  ["Sum: 2.5\n", "Enter numbers: the sum is 2.5", { answer: "\\d+(\\.\\d+)?" }, true],
  ["1.5", "2.5", { answer: "\\d+(\\.\\d+)?" }, false],
  ["yes\n", "yes\nno\n", { answer: "yes|no" }, false],
  ["7\n", "Give 3 numbers:\r\n7\r\n", { answer: "\\d+$" }, true],
])("%j against %j under %j is %s", (expected, actual, comparison, isSame) => {
  expect(isSameOutput(expected, actual, comparison)).toBe(isSame);
});
