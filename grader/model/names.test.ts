import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { compareNames, FOLD_SCRIPT, fold, nameKey, nameWords, spellingsOf } from "./names.ts";

test.each([
  ["Søren Ærø", "soren aero"],
  ["Łucja Wąs", "lucja was"],
  ["Weiß WEIẞ", "weiss weiss"],
  ["İpek Işıl YILDIZ", "ipek isil yildiz"],
  ["Đức Nguyễn", "duc nguyen"],
  ["Þórður Ħili", "thordur hili"],
  ["Jose\u0301 Ｌｅｅ", "jose lee"],
  ["ΝΊΚΟΣ Νίκος", "νικοσ νικοσ"],
  ["ПЁТР", "петр"],
  ["김민준 张三", "김민준 张三"],
])("%s folds to %s, in a page too", (name, folded) => {
  expect(fold(name)).toBe(folded);
  expect(runInNewContext(FOLD_SCRIPT)(name)).toBe(folded);
});

test.each([
  ["किरण", "करण"],
  ["张三", "章三"],
  ["Jan Müller", "Jan Möller"],
])("%s is not %s", (one, other) => {
  expect(nameKey(one)).not.toBe(nameKey(other));
});

test("punctuation parts words, but for an apostrophe", () => {
  expect(nameWords("O’Neil-Kaʻai, D'Arcy")).toEqual(["oneil", "kaai", "darcy"]);
});

test("a letter may be typed as two", () => {
  expect(spellingsOf("Åse Müller")).toEqual(["ase muller", "aase mueller"]);
  expect(spellingsOf("Ann")).toEqual(["ann"]);
});

test("names sort by their letters and numbers", () => {
  const sorted = ["ann", "Ørn", "Team 2", "team 10", "Zoe"];
  expect(sorted.toReversed().sort(compareNames)).toEqual(sorted);
});
