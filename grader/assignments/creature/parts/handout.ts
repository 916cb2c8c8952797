import { SettingError } from "#grader/model/errors";
import { sourceFile } from "#grader/model/submission";
import { isInteger } from "#grader/source/declarator";
import { type CppFunction, type Parameter, readSources } from "#grader/source/source";
import { DIRECTIONS, type Direction } from "#reference/grid";
import { best, isConstructor, named, takes } from "../../shared/parts.ts";
import { isMove } from "./moves.ts";

/** What the provided header asks for. */
export interface Handout {
  creatureName: string;
  mazeName: string;
  /** Every function that other code can call, those below included. */
  functions: CppFunction[];
  construct: CppFunction;
  solve: CppFunction;
  atExit?: CppFunction;
  go: Map<Direction, CppFunction | undefined>;
  printLocation?: CppFunction;
}

const STOCK = `class Creature {
public:
  Creature(int Row, int Col);
  string solve(Maze &Maze);
  bool atExit(const Maze &Maze) const;
  string goNorth(Maze &Maze);
  string goEast(Maze &Maze);
  string goSouth(Maze &Maze);
  string goWest(Maze &Maze);
  friend ostream &operator<<(ostream &Out, const Creature &Creature);
};`;

/** Throws a SettingError that says why, if the header is not that of a creature which solves a maze. */
export async function readHandout(text = STOCK, path = "creature.h"): Promise<Handout> {
  const refuse = (why: string): never => {
    throw new SettingError(["header"], `${path} cannot be understood: ${why}`);
  };
  const sources = await readSources([sourceFile("creature.h", path, Buffer.from(text))]);
  const [error] = sources.flatMap(({ root }) => root.all("ERROR"));
  if (error) refuse(`line ${error.line} is not C++ that the grader can read`);
  const functions = sources
    .flatMap((source) => source.functions)
    .filter((each) => (each.owner ? each.isPublic && !each.name.startsWith("~") : !each.body));
  const searches = functions.filter(
    (each) => each.owner && !isConstructor(each) && !isMove(each) && each.parameters.some(isMaze),
  );
  const solve =
    best(searches, [named(/solve/i), (each) => each.returns.base === "string"]) ??
    refuse("no class has a public function that takes the maze, as solve(Maze &) does");
  const creatureClass = sources.flatMap(({ classes }) => classes).find(({ name }) => name === solve.owner);
  const members = functions.filter(({ owner }) => owner === solve.owner);
  const construct =
    best(members.filter(isConstructor), [(each) => each.parameters.length === 2]) ??
    refuse(`${solve.owner} has no public constructor`);
  const questions = members.filter((each) => each !== solve && each.returns.base === "bool" && !isMove(each));
  return {
    creatureName: construct.name,
    mazeName: solve.parameters.find(isMaze)?.type.base.split("::").at(-1) ?? "",
    functions,
    construct,
    solve,
    atExit: questions.find(named(/exit|goal|end$|finish|escape|done/i)),
    go: new Map(DIRECTIONS.map((way) => [way, members.find((each) => isMove(each, way))])),
    printLocation: functions.find((each) => each.name === "operator<<" && takes(each, creatureClass)),
  };
}

function isMaze({ type }: Parameter): boolean {
  return !isInteger(type) && !/^(bool|char|string|\w*stream)$|</.test(type.base);
}
