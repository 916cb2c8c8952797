import { Calls, declarationFor } from "../parts/calls.ts";
import { isGivenCell } from "../parts/given-cell.ts";
import { takesStream } from "../parts/maze-parts.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";

/** The members of GraderCalls in calls.h. */
export type Ability =
  | "load"
  | "unload"
  | "place"
  | "remove"
  | "solve"
  | "at_exit"
  | "print_location"
  | "print_maze"
  | "is_clear"
  | "exit_row"
  | "exit_column";

/** One line of C++ for each thing that the probe can do with this student's classes. */
export function abilitiesOf(parts: SolutionParts): Map<Ability, string> {
  const { mazeClass, creatureClass, construct, constructMaze, readMaze } = parts;
  if (!mazeClass || !creatureClass) return new Map();
  const [mazeType, creatureType] = [`::${mazeClass.fullName}`, `::${creatureClass.fullName}`];
  const maze = `(*static_cast<${mazeType}*>(grader_s.grader_maze))`;
  const creature = `(*static_cast<${creatureType}*>(grader_s.grader_creature))`;
  const calls = new Calls(parts, {
    maze,
    creature,
    row: "grader_s.grader_row",
    col: "grader_s.grader_col",
    path: "grader_s.grader_path",
    out: "(*grader_s.grader_out)",
    name: "grader_name",
    file: "grader_file",
  });
  const make = (slot: string, type: string, initialiser: string | undefined): string | undefined =>
    initialiser === undefined
      ? undefined
      : `grader_s.${slot} = new (grader_room(sizeof(${type}))) ${type}${initialiser};`;
  const answer = (call: string | undefined): string | undefined =>
    call && `grader_s.grader_answer = ${call};`;
  const loading = make("grader_maze", mazeType, calls.initialiser(constructMaze));
  const file = takesStream(parts) ? "std::ifstream grader_file(grader_name);" : "";
  // A creature that cannot be told its start would fail everywhere, whatever its search is worth.
  const canPlace = [construct, parts.solve].some((each) => each && isGivenCell(each, parts));
  const statements: [Ability, string | undefined][] = [
    [
      "load",
      loading && `std::string grader_name = "maze.txt"; ${file} ${loading} ${calls.call(readMaze) ?? ""};`,
    ],
    ["unload", `grader_destroy(${maze});`],
    ["place", canPlace ? make("grader_creature", creatureType, calls.initialiser(construct)) : undefined],
    ["remove", `grader_destroy(${creature});`],
    ["solve", calls.solve()],
    ["at_exit", answer(calls.call(parts.atExit))],
    ["print_location", calls.print(parts.printLocation)],
    ["print_maze", calls.print(parts.printMaze)],
    ["is_clear", answer(calls.call(parts.isClear))],
    ["exit_row", answer(calls.call(parts.exitRow))],
    ["exit_column", answer(calls.call(parts.exitColumn))],
  ];
  return new Map(statements.flatMap(([ability, statement]) => (statement ? [[ability, statement]] : [])));
}

/** The compiler's messages name an ability as if it were a file, so one that does not compile can be left out. */
export function adapterOf(abilities: Map<Ability, string>, parts: SolutionParts): string {
  const lines = [...abilities].map(
    ([ability, statement]) =>
      `#line 1 "grader-${ability}"\ngrader_calls.grader_${ability} = [](GraderScene& grader_s) { ${statement} };`,
  );
  return [
    takesStream(parts) && "#include <fstream>",
    '#include "grader-calls.h"',
    abilities.has("print_location") &&
      `#line 1 "grader-print_location"\n${declarationFor(parts.printLocation, parts)}`,
    abilities.has("print_maze") && `#line 1 "grader-print_maze"\n${declarationFor(parts.printMaze, parts)}`,
    'extern "C" int __wrap_main() {',
    "GraderCalls grader_calls = {};",
    ...lines,
    "return grader_probe(grader_calls, __data_start, _end);\n}\n",
  ]
    .filter(Boolean)
    .join("\n");
}
