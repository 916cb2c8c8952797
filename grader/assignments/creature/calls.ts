import { type Definition, declarationsOf } from "#grader/source/calls";
import { isFileName, isInteger, isStream } from "#grader/source/declarator";
import type { CppFunction, Parameter } from "#grader/source/source";
import { type Anatomy, cellNamesOf, integersOf, isOfClass } from "./anatomy.ts";

/** The C++ expression for each thing that a call may need. */
export type Names = Record<"maze" | "creature" | "row" | "col" | "path" | "out" | "name" | "file", string>;

/** Writes calls of the student's functions, whatever their names and parameters. Undefined if it cannot. */
export class Calls {
  constructor(
    private readonly anatomy: Anatomy,
    private readonly names: Names,
  ) {}

  /** What follows the variable's name in its declaration. */
  initialiser(construct: Definition | undefined): string | undefined {
    if (!construct || construct.parameters.length === 0) return "";
    const given = this.argumentsOf(construct);
    return given && `(${given})`;
  }

  /** A statement that leaves the result in `path`. */
  solve(): string | undefined {
    const { solve, creatureClass } = this.anatomy;
    const call = this.call(solve);
    if (!solve || !call) return undefined;
    const { path, creature } = this.names;
    if (/^(string|char)$/.test(solve.returns.base)) return `${path} = ${call};`;
    if (/^(vector|list|deque)<(char|string)>$/.test(solve.returns.base))
      return `for (auto letter : ${call}) ${path} += letter;`;
    if (solve.parameters.some(({ type }) => type.base === "string" && type.indirection)) return `${call};`;
    const kept = creatureClass?.members.filter(({ type }) => type.base === "string" && !type.isConst) ?? [];
    const member = kept.length === 1 ? kept[0] : kept.find(({ name }) => /path|route/i.test(name));
    return member && `${call}; ${path} = ${creature}.${member.name};`;
  }

  /** A statement that writes to `out`, or to wherever the function writes. */
  print(printer: Definition | undefined): string | undefined {
    const { out, maze, creature } = this.names;
    if (printer?.name === "operator<<" && !printer.owner) {
      const shown = printer === this.anatomy.printMaze ? maze : creature;
      return `${out} << ${printer.parameters[1]?.type.indirection === "*" ? "&" : ""}${shown};`;
    }
    const call = this.call(printer);
    return call && (printer?.returns.base === "string" ? `${out} << ${call};` : `${call};`);
  }

  call(target: Definition | undefined): string | undefined {
    const given = target && this.argumentsOf(target);
    if (!target || given === undefined) return undefined;
    const receiver = target.owner === this.anatomy.mazeClass?.name ? this.names.maze : this.names.creature;
    return `${target.owner ? `${receiver}.` : ""}${target.name}(${given})`;
  }

  private argumentsOf(target: Definition): string | undefined {
    const coordinates = integersOf(target).slice(0, 2);
    const needed = requiredCount(target, this.anatomy);
    const given = target.parameters.map((each) => this.argumentFor(each, target, coordinates));
    const last = given.findLastIndex((each, index) => index < needed || each !== undefined);
    const list = given.slice(0, last + 1);
    return list.includes(undefined) ? undefined : list.join(", ");
  }

  private argumentFor(
    parameter: Parameter,
    target: Definition,
    coordinates: Parameter[],
  ): string | undefined {
    const { anatomy, names } = this;
    const { type } = parameter;
    const passed = (name: string): string => (type.indirection.startsWith("*") ? `&${name}` : name);
    if (isOfClass(parameter, anatomy.mazeClass)) return passed(names.maze);
    if (isOfClass(parameter, anatomy.creatureClass)) return passed(names.creature);
    if (type.base === "ostream") return passed(names.out);
    if (target === anatomy.constructMaze || target === anatomy.readMaze) {
      if (isStream(parameter)) return passed(names.file);
      if (isFileName(parameter)) return type.base === "char" ? `&${names.name}[0]` : names.name;
      return undefined;
    }
    if (coordinates.length === 2 && coordinates.includes(parameter))
      return parameter === coordinates[0] ? names.row : names.col;
    if (cellNamesOf(parameter, anatomy.sources)) return `{${names.row}, ${names.col}}`;
    if (target.parameters.indexOf(parameter) >= requiredCount(target, anatomy)) return undefined;
    if (type.base === "string") return passed(names.path);
    return !type.indirection && (isInteger(type) || type.base === "bool") ? "0" : undefined;
  }
}

/** How many parameters have no default value. */
export function requiredCount(target: CppFunction, { sources }: Anatomy): number {
  const counts = declarationsOf(target, sources).map(
    (form) => form.parameters.filter((each) => !each.hasValue).length,
  );
  return Math.min(target.parameters.length, ...counts);
}
