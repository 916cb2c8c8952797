import { type Definition, declarationsOf } from "#grader/source/calls";
import { isFileName, isStream } from "#grader/source/declarator";
import { isUnit, type Parameter } from "#grader/source/source";
import { cellNamesOf, integersOf, isOfClass } from "../../shared/parts.ts";
import { argumentsOf } from "../../shared/write-call.ts";
import type { SolutionParts } from "./solution-parts.ts";

/** The C++ expression for each thing that a call may need. */
export type Names = Record<"maze" | "creature" | "row" | "col" | "path" | "out" | "name" | "file", string>;

/** Declares a free function that no header makes visible to its callers. Empty if one does. */
export function declarationFor(target: Definition | undefined, { sources }: SolutionParts): string {
  if (!target || target.owner || target.node.parent?.type !== "translation_unit") return "";
  // A friend that is declared only in a class can only be found through an argument of that class.
  const isVisible = declarationsOf(target, sources).some(({ node, place }) => {
    const home = node.closest("class_specifier", "struct_specifier")?.field("name")?.text;
    return !isUnit(place.file) && (!home || target.parameters.some(({ type }) => type.base === home));
  });
  const heading = target.source.text.slice(target.node.start, target.body.start).trim();
  return isVisible ? "" : `using std::ostream;\n${heading}${heading.includes("//") ? "\n" : ""};`;
}

/** Writes calls of the student's functions, whatever their names and parameters. Undefined if it cannot. */
export class Calls {
  constructor(
    private readonly parts: SolutionParts,
    private readonly names: Names,
  ) {}

  /** What follows the variable's name in its declaration. */
  initialiser(construct: Definition | undefined): string | undefined {
    const given = construct ? this.argumentsOf(construct) : "";
    return given && `(${given})`;
  }

  /** A statement that leaves the result in `path`. */
  solve(): string | undefined {
    const { solve, handover } = this.parts;
    const call = this.call(solve);
    if (!call || !handover) return undefined;
    const { path, creature } = this.names;
    if (handover.by === "member") return `${call}; ${path} = ${creature}.${handover.name};`;
    if (handover.by === "letters") return `for (auto letter : ${call}) ${path} += letter;`;
    return handover.by === "return" ? `${path} = ${call};` : `${call};`;
  }

  /** A statement that writes to `out`, or to wherever the function writes. */
  print(printer: Definition | undefined): string | undefined {
    const { out, maze, creature } = this.names;
    if (printer?.name === "operator<<" && !printer.owner) {
      const shown = printer === this.parts.printMaze ? maze : creature;
      return `${out} << ${printer.parameters[1]?.type.indirection === "*" ? "&" : ""}${shown};`;
    }
    const call = this.call(printer);
    return call && (printer?.returns.base === "string" ? `${out} << ${call};` : `${call};`);
  }

  call(target: Definition | undefined): string | undefined {
    const given = target && this.argumentsOf(target);
    if (!target || given === undefined) return undefined;
    const receiver = this.parts.belongsTo(this.parts.mazeClass, target)
      ? this.names.maze
      : this.names.creature;
    return `${target.owner ? `${receiver}.` : ""}${target.name}(${given})`;
  }

  private argumentsOf(target: Definition): string | undefined {
    return argumentsOf(target, this.parts.sources, (parameter) => this.argumentFor(parameter, target));
  }

  private argumentFor(parameter: Parameter, target: Definition): string | undefined {
    const { parts, names } = this;
    const { base, indirection, isConst } = parameter.type;
    if (isOfClass(parameter, parts.mazeClass)) return names.maze;
    if (isOfClass(parameter, parts.creatureClass)) return names.creature;
    if (base === "ostream") return names.out;
    if (target === parts.constructMaze || target === parts.readMaze) {
      if (isStream(parameter)) return names.file;
      return isFileName(parameter) ? names.name : undefined;
    }
    const [row, col] = integersOf(target);
    if (col && (parameter === row || parameter === col)) return parameter === row ? names.row : names.col;
    if (cellNamesOf(parameter, parts.sources)) return `{${names.row}, ${names.col}}`;
    return target === parts.solve && base === "string" && indirection && !isConst ? names.path : undefined;
  }
}
