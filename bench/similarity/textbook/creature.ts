import type { SourceFile } from "#grader/model/submission";
import type { Random } from "../random.ts";

const MOVES = { North: ["Row", "-"], West: ["Col", "-"], East: ["Col", "+"], South: ["Row", "+"] } as const;
type Direction = keyof typeof MOVES;

/** Creature in the usual ways: the `go` functions call each other, or `solve` again, or one helper that does. */
export function textbookCreature(random: Random): SourceFile[] {
  const pick = (...ways: string[]): string => random.pick(ways);
  const path = pick("Path", "Path", "path", "result", "Result");
  const [none, failed, worked] = random.pick([
    ['"X"', `${path} == "X"`, `${path} != "X"`],
    ['"X"', `${path} == "X"`, `${path} != "X"`],
    ['""', `${path}.empty()`, `!${path}.empty()`],
    ['""', "!atExit(Maze)", "atExit(Maze)"],
  ]);
  const order = random.shuffled(Object.keys(MOVES) as Direction[]);
  const stepping = random.pick([
    (axis: string, sign: string) => `${axis}${sign}${sign};`,
    (axis: string, sign: string) => `${axis} ${sign}= 1;`,
    (axis: string, sign: string) => `${axis} = ${axis} ${sign} 1;`,
  ]);
  const step = (direction: Direction, isBack = false): string => {
    const [axis, sign] = MOVES[direction];
    return stepping(axis, (sign === "+") === isBack ? "-" : "+");
  };
  const isClear = (direction: Direction): string => {
    const [axis, sign] = MOVES[direction];
    return `Maze.isClear(${"Row, Col".replace(axis, `${axis} ${sign} 1`)})`;
  };
  const tryAll = random.pick([
    (done: string) =>
      order.map((each, at) => `${at ? `if (${failed}) ` : "string "}${path} = go${each}(Maze);\n`).join("") +
      `if (${worked}) return ${done};\n`,
    (done: string) =>
      order
        .map(
          (each, at) => `${at ? "" : "string "}${path} = go${each}(Maze);\nif (${worked}) return ${done};\n`,
        )
        .join(""),
    (done: string) =>
      `string ${path};\n${order.map((each) => `if (${isClear(each)}) {\n${path} = go${each}(Maze);\nif (${worked}) return ${done};\n}\n`).join("")}`,
  ]);
  const arrive = random.pick([
    (done: string) => `Maze.markAsPath(Row, Col);\nif (atExit(Maze)) return ${done};\n`,
    (done: string) =>
      `if (atExit(Maze)) {\nMaze.markAsPath(Row, Col);\nreturn ${done};\n}\nMaze.markAsPath(Row, Col);\n`,
  ]);
  const guarded = random.pick([
    (direction: Direction, body: string) => `if (!${isClear(direction)}) return ${none};\n${body}`,
    (direction: Direction, body: string) => `if (${isClear(direction)}) {\n${body}}\n`,
  ]);
  const giveUp = "Maze.markAsVisited(Row, Col);\n";
  const goOn = random.pick([
    (letter: string) => `${arrive(letter)}${tryAll(`${letter} + ${path}`)}${giveUp}`,
    (letter: string) => `string ${path} = solve(Maze);\nif (atExit(Maze)) return ${letter} + ${path};\n`,
  ]);
  const comment = pick("Moves the creature", "Tries to go", "Attempts to move the creature one step");
  const helper = pick(
    "",
    "",
    `string Creature::step(Maze &Maze, int Down, int Right, ${pick("char", "string")} Letter) {
if (!Maze.isClear(Row + Down, Col + Right)) return ${none};
Row += Down;\nCol += Right;
string ${path} = solve(Maze);\nif (${worked}) return Letter + ${path};
Row -= Down;\nCol -= Right;\nreturn ${none};\n}\n`,
  );
  const go = (direction: Direction): string => {
    const [axis, sign] = MOVES[direction];
    const by = sign === "-" ? -1 : 1;
    const letter = helper.includes("char") ? `'${direction[0]}'` : `"${direction[0]}"`;
    const body = helper
      ? `return step(Maze, ${axis === "Row" ? `${by}, 0` : `0, ${by}`}, ${letter});`
      : `${guarded(direction, `${step(direction)}\n${goOn(letter)}${step(direction, true)}\n`)}return ${none};`;
    return `// ${comment} ${direction}\nstring Creature::go${direction}(Maze &Maze) {\n${body}\n}\n`;
  };
  const atExit = pick(
    "Row == Maze.getExitRow() && Col == Maze.getExitColumn()",
    "Maze.getExitRow() == Row && Maze.getExitColumn() == Col",
  );
  const written = `Out << "C(" << Creature.Row << "," << Creature.Col << ")"`;
  const text = `// Student ${random.below(1e6)}

#include "creature.h"

// ${pick("Prints the location", "Prints current location of creature, for example C(7,3)")}
ostream &operator<<(ostream &Out, const Creature &Creature) {
${pick(`${written};\nreturn Out;`, `return ${written};`)}
}

// ${pick("Constructor", "Sets the starting row and column")}
Creature::Creature(int Row, int Col) ${pick(": Row(Row), Col(Col) {}", "{ this->Row = Row; this->Col = Col; }")}

// ${pick("Checks for the exit", "Returns true if the creature is at the exit")}
bool Creature::atExit(const Maze &Maze) const {
${pick(`return ${atExit};`, `if (${atExit}) return true;\nreturn false;`)}
}

// ${pick("Solves the maze", "Returns a string in the form of NNEEN")}
string Creature::solve(Maze &Maze) {
${arrive('""')}${tryAll(path)}${giveUp}return ${none};
}

${helper}${random.shuffled(order).map(go).join("\n")}`;
  return [{ name: "creature.cpp", path: "creature.cpp", text }];
}
