import { SettingError } from "#grader/model/errors";
import type { SourceFile } from "#grader/model/submission";
import { declarationsOf } from "#grader/source/calls";
import { constantValue } from "#grader/source/constants";
import { isFileName, isInteger, isStream, spell, type Type } from "#grader/source/declarator";
import { type CppFunction, type DataMember, readSources, type Source } from "#grader/source/source";
import { emptyDefinition } from "../../shared/empty-definition.ts";
import { best, isConstructor, named } from "../../shared/parts.ts";

/** What the provided header specifies. */
export interface Provided {
  className: string;
  constructorTypes: string[];
  /** If not, the constructor opens the file. */
  takesStream: boolean;
  print: { name: string };
  findExit: { name: string; signature: string; isVoid: boolean };
  /** The other functions that it declares and leaves to the student. */
  added: { name: string; signature: string }[];
  members: { name: string; type: string }[];
  /** The name of the array, and its bounds, which count the border. */
  grid: string;
  bounds: [height: number, width: number];
  /** For the starter. */
  emptyDefinitions: string[];
}

const MIN_ARRAY = 5;
/** SIDE in probe/probe.h. */
const MAX_ARRAY = 32;

/** Throws a SettingError with the reason if the header is not one of this assignment. */
export async function readProvided(header: SourceFile): Promise<Provided> {
  const sources = await readSources([header]);
  const refuse = (why: string): never => {
    throw new SettingError(["header"], `${header.name} cannot be understood: ${why}`);
  };
  const lacks = (what: string): never => refuse(`it must declare ${what}`);
  if (!/^\w[\w.-]*\.(h|hpp)$/.test(header.name))
    refuse("its name must be a plain one that ends in .h or .hpp");
  const [unread] = sources.flatMap(({ root }) => root.all("ERROR"));
  if (unread) refuse(`line ${unread.line} is not C++ that the grader can read`);

  const isArray = ({ type }: DataMember): boolean => type.base === "char" && type.bounds.length === 2;
  const classes = sources.flatMap((source) => source.classes);
  const mazeClass = best(classes, [(each) => each.members.some(isArray)]) ?? lacks("a class");
  const grid =
    mazeClass.members.find(isArray) ?? lacks("the maze as a char array, such as char maze[10][10]");
  const [height = 0, width = 0] = grid.type.bounds.map((bound) => constantValue(bound, sources) ?? 0);
  if (Math.min(height, width) < MIN_ARRAY || Math.max(height, width) > MAX_ARRAY)
    lacks(`${grid.name} with bounds from ${MIN_ARRAY} to ${MAX_ARRAY}`);

  const members = sources
    .flatMap((source) => source.functions)
    .filter((each) => each.owner === mazeClass.name);
  const functions = members.filter((each) => each.isPublic);
  const construct =
    best(functions.filter(isConstructor), [
      (each) => each.parameters.some(isStream),
      (each) => each.parameters.some(isFileName),
    ]) ?? lacks("a public constructor, which reads the maze");
  const findExit =
    best(functions.filter(isSearch), [
      (each) => each.parameters.length === 3,
      named(/find|exit|solve|search/i),
    ]) ?? lacks("a public search, such as void FindExit(int, int, bool&)");
  const print =
    best(functions.filter(mayPrint), [named(/print|display|show|draw/i)]) ??
    lacks("a public function that prints the maze, such as void Print()");
  return {
    className: mazeClass.name,
    constructorTypes: construct.parameters.map(({ type }) => plain(type)),
    takesStream: construct.parameters.some(isStream),
    print: { name: print.name },
    findExit: {
      name: findExit.name,
      signature: signatureOf(findExit),
      isVoid: findExit.returns.base === "void",
    },
    added: members
      .filter((each) => ![findExit, print].includes(each) && !isSpecial(each))
      .filter((each) => !declarationsOf(each, sources).some(({ body }) => body))
      .map((each) => ({ name: each.name, signature: signatureOf(each) })),
    members: mazeClass.members
      .filter(isData)
      .map((member) => ({ name: member.name, type: typeOf(member, sources) })),
    grid: grid.name,
    bounds: [height, width],
    emptyDefinitions: members.filter(({ body }) => !body).map((each) => emptyDefinition(each, mazeClass)),
  };
}

function isSearch({ parameters: [row, col, flag], returns }: CppFunction): boolean {
  const tellsOutcome = flag ? plain(flag.type) === "bool&" : returns.base === "bool";
  return !!row && !!col && isInteger(row.type) && isInteger(col.type) && tellsOutcome;
}

/** A constructor, a destructor, or a function that is defaulted, deleted or pure. It may rightly do nothing. */
function isSpecial(each: CppFunction): boolean {
  return (
    isConstructor(each) || each.name.startsWith("~") || /=\s*(default|delete|0)\s*;$/.test(each.node.text)
  );
}

function mayPrint({ returns, parameters }: CppFunction): boolean {
  return returns.base === "void" && parameters.every(({ type }) => type.base === "ostream");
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
