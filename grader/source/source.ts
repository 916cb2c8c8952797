import { bytesOf, type SourceFile } from "../model/submission.ts";
import { resolved } from "./aliases.ts";
import { type Declared, declared, declaredIn, type Type } from "./declarator.ts";
import { liveTexts } from "./live-text.ts";
import { isPointerOrMacro, isVariable } from "./lookalikes.ts";
import { parse, prepareParser } from "./parse.ts";
import type { Syntax } from "./syntax.ts";

export interface Place {
  file: string;
  line: number;
}

export interface Parameter extends Declared {
  node: Syntax;
}

/** A declaration or a definition of a function. */
export interface CppFunction {
  name: string;
  /** The class it is a member of. */
  owner?: string;
  returns: Type;
  parameters: Parameter[];
  isConst: boolean;
  /** Known where it is declared inside its class. */
  isPublic?: boolean;
  body?: Syntax;
  node: Syntax;
  place: Place;
}

export interface DataMember extends Declared {
  isStatic: boolean;
  place: Place;
}

export interface CppClass {
  name: string;
  /** With its namespaces. */
  fullName: string;
  members: DataMember[];
  node: Syntax;
  place: Place;
}

export interface Include {
  path: string;
  /** Written in quotes, not in angle brackets. */
  isLocal: boolean;
  node: Syntax;
}

/** One parsed file. */
export interface Source {
  name: string;
  /** The file's bytes as Latin-1, which the tree's offsets index. */
  text: string;
  root: Syntax;
  includes: Include[];
  classes: CppClass[];
  functions: CppFunction[];
}

/** Files that are built together, with these flags. The types in them have their typedefs spelt out. */
export async function readSources(files: SourceFile[], flags: string[] = []): Promise<Source[]> {
  await prepareParser();
  const texts = files.map(asLatin1);
  const live = liveTexts(texts, flags);
  const sources = texts.map((file, index) => sourceOf(file, live[index]));
  const all = sources.flatMap(({ functions }) => functions);
  for (const source of sources) source.functions = source.functions.filter((each) => !isVariable(each, all));
  for (const { functions, classes } of sources) {
    for (const each of functions) each.returns = resolved(each.returns, sources);
    const variables = [
      ...functions.flatMap((each) => each.parameters),
      ...classes.flatMap((each) => each.members),
    ];
    for (const each of variables) each.type = resolved(each.type, sources);
  }
  return sources;
}

/** One file, without knowing what it is built with. */
export async function readSource(file: SourceFile): Promise<Source> {
  await prepareParser();
  const text = asLatin1(file);
  return sourceOf(text, liveTexts([text])[0]);
}

function asLatin1(file: SourceFile): Pick<Source, "name" | "text"> {
  return { name: file.name, text: bytesOf(file).toString("latin1") };
}

function sourceOf(file: Pick<Source, "name" | "text">, live = ""): Source {
  const root = parse(live);
  const outer = root.descendants((node) => node.type === "compound_statement");
  return {
    ...file,
    root,
    includes: outer.filter((node) => node.type === "preproc_include").map(includeOf),
    classes: outer.filter(isClass).map((node) => classOf(node, file.name)),
    functions: outer.flatMap((node) => functionsOf(node, file.name)),
  };
}

export function definesMain(source: Source): boolean {
  return source.functions.some((each) => each.name === "main" && !each.owner && each.body);
}

/** True for a file that is compiled, false for one that is only included. */
export function isUnit(name: string): boolean {
  return /\.(cpp|cc|cxx|c\+\+|cp|c)$/i.test(name);
}

export function parametersOf(signature: Syntax | undefined): Parameter[] {
  return (signature?.field("parameters")?.parts ?? [])
    .filter((node) => node.text !== "void")
    .map((node) => ({ ...declared(node), node }));
}

function includeOf(node: Syntax): Include {
  const written = node.field("path")?.text ?? "";
  return { path: written.slice(1, -1), isLocal: written.startsWith('"'), node };
}

function isClass(node: Syntax): boolean {
  return (node.type === "class_specifier" || node.type === "struct_specifier") && !!node.field("body");
}

function classOf(node: Syntax, file: string): CppClass {
  const names = [];
  for (let scope: Syntax | undefined = node; scope; scope = scope.parent) {
    const name = isClass(scope) || scope.type === "namespace_definition" ? scope.field("name") : undefined;
    if (name) names.unshift(name.text);
  }
  const members = (node.field("body")?.children ?? [])
    .filter((child) => child.type === "field_declaration")
    .flatMap((declaration) =>
      declaredIn(declaration)
        .filter((member) => !member.signature)
        .map((member) => ({
          ...member,
          hasValue: declaration.field("default_value") !== undefined,
          isStatic: declaration.children.some((child) => child.text === "static"),
          place: { file, line: declaration.line },
        })),
    );
  const name = node.field("name")?.text ?? "";
  return { name, fullName: names.join("::"), members, node, place: { file, line: node.line } };
}

function functionsOf(node: Syntax, file: string): CppFunction[] {
  if (!["function_definition", "declaration", "field_declaration"].includes(node.type)) return [];
  const isFriend = node.parent?.type === "friend_declaration";
  const home = isFriend ? undefined : node.closest("class_specifier", "struct_specifier");
  return declaredIn(node).flatMap((each) => {
    const { name, type, signature } = each;
    if (!signature || isPointerOrMacro(each, home?.field("name")?.text)) return [];
    const scopes = name.split("::");
    const body = node.field("body") ?? node.children.find((child) => child.type === "try_statement");
    return {
      name: scopes.at(-1) ?? "",
      owner: home?.field("name")?.text ?? scopes.at(-2),
      returns: type,
      parameters: parametersOf(signature),
      isConst: signature.children.some((child) => child.text === "const"),
      isPublic: home && isPublicIn(home, node),
      body: body?.type === "try_statement" ? body.field("body") : body,
      node,
      place: { file, line: node.line },
    };
  });
}

function isPublicIn(home: Syntax, member: Syntax): boolean {
  const label = home
    .field("body")
    ?.children.findLast((child) => child.type === "access_specifier" && child.start < member.start);
  return label ? label.text.startsWith("public") : home.type === "struct_specifier";
}
