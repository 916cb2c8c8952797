import { SettingError } from "#grader/model/errors";
import { sourceFile } from "#grader/model/submission";
import { isInteger } from "#grader/source/declarator";
import { type CppFunction, type Parameter, readSources, type Source } from "#grader/source/source";
import { DIRECTION_NAMES, DIRECTIONS, type Direction } from "#reference/grid";
import { best, integersOf, isConstructor, named, takes } from "../../shared/parts.ts";
import { handoverOf } from "./handover.ts";
import { isMove } from "./moves.ts";

/** What the provided header asks for. */
export interface Handout {
  header: Source;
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
export async function readHandout(text = STOCK, name = "creature.h"): Promise<Handout> {
  const refuse = (why: string, line?: number): never => {
    throw new SettingError(
      ["header"],
      `${name}${line ? `, line ${line},` : ""} cannot be understood: ${why}`,
    );
  };
  const [header] = (await readSources([sourceFile(name, name, Buffer.from(text))])) as [Source];
  const lost = header.root.descendants().find(({ type, start, end }) => type === "ERROR" || start === end);
  if (lost) refuse("it is not C++ that the grader can read", lost.line);
  const functions = header.functions.filter((each) =>
    each.owner
      ? each.isPublic && !each.name.startsWith("~") && !/=\s*(default|delete)/.test(each.node.text)
      : !each.body,
  );
  const movesOf = (way: Direction): CppFunction[] =>
    functions.filter((each) => isMove(each, way) || each.name.toLowerCase().endsWith(DIRECTION_NAMES[way]));
  const moves = DIRECTIONS.flatMap(movesOf);
  const others = functions.filter((each) => each.owner && !isConstructor(each) && !moves.includes(each));
  const mazeOf = ({ parameters, owner }: CppFunction): string | undefined =>
    parameters
      .find((each) => isMaze(each) && each.type.base !== owner)
      ?.type.base.split("::")
      .at(-1);
  const searches = others.filter(
    (each) => mazeOf(each) && /^(string|void|bool)$/.test(each.returns.base) && !isQuestion(each),
  );
  const solve =
    best(searches, [
      named(/solve/i),
      (each) => each.returns.base === "string",
      (each) => each.parameters.length === 1,
    ]) ?? refuse("no class has a public function that takes the maze, as solve(Maze &) does");
  const isMember = ({ owner }: CppFunction): boolean => owner === solve.owner;
  const creatureClass = header.classes.find((each) => each.name === solve.owner);
  if (!handoverOf(solve, creatureClass, others.filter(isMember)))
    refuse(`${solve.name} must return the path as a string, or leave it in one`, solve.place.line);
  const construct =
    functions
      .filter(isMember)
      .filter(isConstructor)
      .find((each) => integersOf(each).length === 2) ??
    refuse(
      `${solve.owner} needs a public constructor that takes a row and a column`,
      creatureClass?.place.line,
    );
  const questions = others.filter((each) => isMember(each) && each !== solve && each.returns.base === "bool");
  const [lone, second] = questions.filter(
    (each) => isQuestion(each) && mazeOf(each) && each.parameters.length === 1,
  );
  return {
    header,
    creatureName: construct.name,
    mazeName: mazeOf(solve) ?? "",
    functions,
    construct,
    solve,
    atExit: questions.find(named(/exit|goal|end$|finish|escape|done/i)) ?? (second ? undefined : lone),
    go: new Map(
      DIRECTIONS.map((way) => [way, best(movesOf(way).filter(isMember), [(each) => isMove(each)])]),
    ),
    printLocation: functions.find((each) => each.name === "operator<<" && takes(each, creatureClass)),
  };
}

function isMaze({ type }: Parameter): boolean {
  return !isInteger(type) && !/^(bool|char|string|\w*stream)$|</.test(type.base);
}

function isQuestion({ returns, isConst, parameters }: CppFunction): boolean {
  return returns.base === "bool" && (isConst || parameters.some(({ type }) => type.isConst));
}
