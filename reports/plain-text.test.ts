import { expect, test } from "vitest";
import { plainLine, plainText, spreadsheetText } from "./plain-text.ts";

test.each([
  ["Maze::Print\té\r\nnext", "Maze::Print\té\nnext"],
  ["\x1b[2Jgone\rover\0\x9b", "\\x1b[2Jgone\\x0dover\\x00\\x9b"],
  ["a\u202eb\u2028\ud800\uffff", "a\\u{202e}b\\u{2028}\\u{d800}\\u{ffff}"],
  ["::error::x\n  ::stop-commands::y", ":\\:error::x\n  :\\:stop-commands::y"],
  ["see ###[error]x", "see ###\\[error]x"],
])("plainText shows %j as %j, and leaves that alone", (text, shown) => {
  expect(plainText(text)).toBe(shown);
  expect(plainText(shown)).toBe(shown);
});

test("plainLine keeps text on one line", () => {
  expect(plainLine("one\r\ntwo\nthree")).toBe("one two three");
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\tx"])("a spreadsheet takes %j as text", (text) => {
  expect(spreadsheetText(text)).toBe(`'${text}`);
});

test("an ordinary name needs no mark in a spreadsheet", () => {
  expect(spreadsheetText("Two-Part, Élève")).toBe("Two-Part, Élève");
});
