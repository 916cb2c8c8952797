import { expect, test } from "vitest";
import { outcomeOf, sourcesOf } from "#testing/snippets";
import { anatomyOf } from "../anatomy.ts";
import { creatureInterface } from "./interface.ts";

const HEADER = `class Maze {};
class Creature {
public:
  Creature(int row, int col) {}
  string solve(Maze &m) { return goNorth(m); }
  bool atExit(const Maze &m) const { return r == 0; }
  string goNorth(Maze &m) { r--; }
  string goSouth(Maze &m) { r++; }
  string goEast(Maze &m) { c++; }
  string goWest(Maze &m) { c--; }
  friend ostream &operator<<(ostream &out, const Creature &c) { return out; }
};`;

test.each([
  ["string solve", "std::string solve", "pass", undefined],
  ["solve(Maze &m)", "solve(Maze &m, int depth = 0)", "pass", undefined],
  ["solve(Maze &m)", "solve(Maze &m) const", "pass", undefined],
  ["solve(Maze &m)", "solve(Maze &m, int depth)", "other parameters", 1],
  ["Maze &m", "Maze *m", "pointer", 1],
  [" go", " Go", "letter case", 1],
  [" go", " move", "other name", 1],
  ["string go", "bool go", "return type", 1],
  ["m) const", "m)", "const dropped", 1],
  ["  bool atExit", "private: bool atExit", "private", 1],
  ["int row, int col", "int row", "other parameters", 1],
  ["{ r++; }", '{ return "X"; }', "missing function", 1],
  ["{ r--; }", '{ return "N"; }', "pass", undefined],
  ["{ r++; }", ";", "missing function", 1],
  ["Creature", "Walker", "class name", 1],
])("%s as %s: %s", async (passage, replacement, outcome, count) => {
  const sources = await sourcesOf({ "creature.h": HEADER.replaceAll(passage, replacement) });
  const finding = creatureInterface(anatomyOf(sources));
  expect([outcomeOf(finding), finding.count]).toEqual([outcome, count]);
});
