import { declaredIn, spell } from "#grader/source/declarator";
import { definesMain, isUnit, type Source } from "#grader/source/source";
import { insertAt } from "#grader/source/splice";
import { includedBy } from "../includes.ts";
import { type Mend, replace, type Way } from "./mend.ts";
import { tokensOf } from "./tokens.ts";

/** A test that was left at the end of a class's file, while the driver has a file of its own. */
const secondMain: Way = (source, { sources, log }) => {
  const isDriver = (each: Source): boolean =>
    definesMain(each) && each.functions.every(({ owner }) => !owner);
  if (!log.includes("multiple definition of `main'") || isDriver(source) || !sources.some(isDriver))
    return [];
  return source.functions
    .filter(({ name, body }) => name === "main" && body)
    .map(({ node }) => replace(node, ""));
};

/** `static` would link too, but would give each file a variable of its own. */
const definedInHeader: Way = (source, { log, language }) => {
  if (isUnit(source.name)) return [];
  const twice = Array.from(log.matchAll(/multiple definition of [`']([^(['\n]+)/g), ([, name]) => name);
  return source.root
    .descendants((node) => /^(compound_statement|field_declaration_list)$/.test(node.type))
    .filter(
      (node) => /^(function_definition|declaration)$/.test(node.type) && !node.text.startsWith("extern"),
    )
    .flatMap((node) => {
      const [found] = declaredIn(node).filter(({ name }) => twice.includes(name.replace(/\s/g, "")));
      if (!found || (found.signature && node.type === "declaration")) return [];
      return insertAt(
        node.start,
        found.signature && language === "c++" ? "inline " : "__attribute__((weak)) ",
      );
    });
};

/** In a program that allocates, what the destructor should free is logic. */
const emptyDestructor: Way = (source, { sources, log }) => {
  if (sources.flatMap(tokensOf).some(({ text }) => /^(new|[mc]alloc)$/.test(text))) return [];
  return source.functions
    .filter(
      ({ name, owner, body }) =>
        !body && name === `~${owner}` && log.includes(`reference to \`${owner}::${name}()'`),
    )
    .map(({ node }) => insertAt(node.end - 1, " = default"));
};

/** Visual Studio links a constant that has its value in the class and no definition, even where its address is taken. */
const staticConstant: Way = (source, { sources, log }) =>
  sources.flatMap((home) => {
    if (source !== sources.find((unit) => isUnit(unit.name) && includedBy(unit, sources).has(home)))
      return [];
    return home.classes.flatMap(({ fullName, members }) =>
      members
        .filter(
          ({ name, hasValue, type }) =>
            hasValue === type.isConst &&
            type.bounds.length === 0 &&
            log.includes(`undefined reference to \`${fullName}::${name}'`),
        )
        .map(({ name, type }) => `\n${spell(type)} ${fullName}::${name};\n`)
        .map((text) => insertAt(source.text.length, text)),
    );
  });

/** A constant that bounds an array must be the same for every object. */
const memberBound: Way = (source, { log }) =>
  source.classes
    .flatMap(({ node }) => node.all("field_declaration"))
    .filter(
      (node) =>
        node.field("default_value") &&
        declaredIn(node).some(
          ({ name, type }) =>
            type.isConst && new RegExp(`non-static data member '\\w+::${name.replace(/\W/g, "")}'`).test(log),
        ),
    )
    .map(({ start }) => insertAt(start, "static "));

export const definitions: Mend = {
  says: "Gave one definition to what had two or none: main, a function or variable in a header, a constant or an empty destructor.",
  ways: [memberBound, secondMain, definedInHeader, emptyDestructor, staticConstant],
};
