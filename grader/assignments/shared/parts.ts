import { declarationsOf } from "#grader/source/calls";
import { isInteger } from "#grader/source/declarator";
import type { CppClass, CppFunction, Parameter, Source } from "#grader/source/source";

/** Narrows the candidates by each test in turn, skipping a test that none passes, and takes the first that is left. */
export function best<Item>(candidates: Item[], tests: ((item: Item) => boolean)[]): Item | undefined {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), candidates)[0];
}

export function named(pattern: RegExp): (part: { name: string }) => boolean {
  return ({ name }) => pattern.test(name);
}

/** Matches a name in any letter case, with or without underscores. */
export function namedLike(wanted: string): (part: { name: string }) => boolean {
  const plain = (name: string): string => name.toLowerCase().replaceAll("_", "");
  return ({ name }) => plain(name) === plain(wanted);
}

export function isConstructor({ name, owner }: CppFunction): boolean {
  return name === owner;
}

export function isPublic(target: CppFunction, sources: Source[]): boolean {
  return declarationsOf(target, sources).every((form) => form.isPublic !== false);
}

export function isOfClass({ type }: Parameter, target: CppClass | undefined): boolean {
  return type.base.split("::").at(-1) === target?.name;
}

export function takes(target: CppFunction, taken: CppClass | undefined): boolean {
  return target.parameters.some((parameter) => isOfClass(parameter, taken));
}

export function integersOf(target: CppFunction): Parameter[] {
  return target.parameters.filter((each) => isInteger(each.type));
}

/** The names of the two numbers in a parameter that holds a row and a column, such as a struct or a pair. */
export function cellNamesOf({ type }: Parameter, sources: Source[]): string[] | undefined {
  if (type.indirection.includes("*") || type.bounds.length > 0) return undefined;
  if (/^pair<int, ?int>$/.test(type.base)) return ["first", "second"];
  const members = sources
    .flatMap((source) => source.classes)
    .find(({ name }) => name === type.base.split("::").at(-1))
    ?.members.filter(({ isStatic }) => !isStatic);
  const isCell = members?.length === 2 && members.every((member) => isInteger(member.type));
  return isCell ? members.map(({ name }) => name) : undefined;
}
