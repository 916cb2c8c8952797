import { InputError } from "#grader/model/errors";
import type { SourceFile } from "#grader/model/submission";
import { constantValue } from "#grader/source/constants";
import { isInteger, isStream, spell, type Type } from "#grader/source/declarator";
import { type CppFunction, type DataMember, readSources, type Source } from "#grader/source/source";
import { best, isConstructor, named } from "../../shared/parts.ts";

/** What the provided header specifies. */
export interface Provided {
  className: string;
  constructorTypes: string[];
  print: { name: string };
  findExit: { name: string; signature: string };
  members: { name: string; type: string }[];
  /** The name of the array, and its bounds, which count the border. */
  grid: string;
  bounds: [height: number, width: number];
}

/** SIDE in probe/probe.h. */
const MAX_ARRAY = 32;

/** Throws an InputError with the reason if the header is not one of this assignment. */
export async function readProvided(header: SourceFile): Promise<Provided> {
  const sources = await readSources([header]);
  const need = <Part>(part: Part | undefined, what: string): Part => {
    if (part === undefined) throw new InputError(`${header.name} must declare ${what}`);
    return part;
  };
  const isArray = ({ type }: DataMember): boolean => type.base === "char" && type.bounds.length === 2;
  const classes = sources.flatMap((source) => source.classes);
  const mazeClass = need(best(classes, [(each) => each.members.some(isArray)]), "a class");
  const grid = need(
    mazeClass.members.find(isArray),
    "the maze as a char array with two bounds, such as char maze[10][10]",
  );
  const bounds = grid.type.bounds.map((bound) => constantValue(bound, sources) ?? 0);
  const [height = 0, width = 0] = bounds;
  need(
    bounds.every((bound) => bound >= 5 && bound <= MAX_ARRAY) || undefined,
    `${grid.name} with bounds from 5 to ${MAX_ARRAY}`,
  );
  const functions = sources
    .flatMap((source) => source.functions)
    .filter((each) => each.owner === mazeClass.name && each.isPublic);
  const construct = functions.find((each) => isConstructor(each) && each.parameters.some(isStream));
  const isSearch = ({ parameters: [row, col, flag] }: CppFunction): boolean =>
    !!row &&
    !!col &&
    isInteger(row.type) &&
    isInteger(col.type) &&
    flag?.type.base === "bool" &&
    flag.type.indirection === "&";
  const findExit = need(functions.find(isSearch), "a public search, such as void FindExit(int, int, bool&)");
  const printers = functions.filter((each) => each.returns.base === "void" && each.parameters.length === 0);
  return {
    className: mazeClass.name,
    constructorTypes: need(construct, "a public constructor that takes the open file").parameters.map(
      ({ type }) => plain(type),
    ),
    print: {
      name: need(
        best(printers, [named(/print|display|show|draw/i)]),
        "a public function that prints the maze, such as void Print()",
      ).name,
    },
    findExit: { name: findExit.name, signature: signatureOf(findExit) },
    members: mazeClass.members
      .filter(isData)
      .map((member) => ({ name: member.name, type: typeOf(member, sources) })),
    grid: grid.name,
    bounds: [height, width],
  };
}

export function signatureOf({ returns, name, parameters }: CppFunction): string {
  return `${plain(returns)} ${name}(${parameters.map(({ type }) => plain(type)).join(", ")})`;
}

/** The const of a parameter that is passed by value is no part of a signature. */
export function plain(type: Type): string {
  return spell({ ...type, isConst: type.isConst && type.indirection !== "" });
}

/** A named constant is no data of a maze. */
export function isData({ type, isStatic, hasValue }: DataMember): boolean {
  return !(type.isConst && (isStatic || hasValue));
}

export function typeOf({ type }: DataMember, sources: Source[]): string {
  const bounds = type.bounds.map((bound) => `[${constantValue(bound, sources) ?? bound?.text ?? ""}]`);
  return spell(type) + bounds.join("");
}
