import { isHeader } from "#grader/model/file-names";
import { isDeclaration, leavesOf } from "#grader/similarity/tokens";
import { declaredIn } from "#grader/source/declarator";
import { insertAt } from "#grader/source/splice";
import type { Syntax } from "#grader/source/syntax";
import { type Disguise, replace, statementsIn } from "./edit.ts";

const INTERFACE = /^(main|maze|creature|print|findexit|solve|atexit|go(north|east|south|west))$/i;
const ALSO_IN_LIBRARY =
  /^(size|exit|count|end|begin|at|get|open|width|fill|left|right|move|find|first|second|back)$/;
const NOUNS = [
  "cell",
  "spot",
  "grid",
  "step",
  "item",
  "value",
  "data",
  "state",
  "index",
  "place",
  "mark",
  "unit",
];
const VERBS = ["Handles", "Updates", "Works out", "Takes care of", "Checks", "Prepares", "Deals with"];
const DEAD_STATEMENTS = [
  "int spare# = 0; spare#++;",
  'if (false) { const char* note# = "debug"; (void)note#; }',
  "for (int idle# = 0; idle# < 0; idle#++) {}",
  "bool checked# = true; checked# = !checked#;",
];
const DEAD_FUNCTIONS = [
  "static int total#(int n) { int sum = 0; while (n > 0) { sum += n % 10; n /= 10; } return sum; }",
  "static bool between#(int low, int x, int high) { if (x < low) return false; return x <= high; }",
  "static int larger#(int a, int b) { int best = a; if (b > best) { best = b; } return best; }",
];

/** Every copier puts a header of their own on top. */
export const signed: Disguise = (_, random) => (source) => {
  const leaves = leavesOf(source);
  const header = leaves.slice(
    0,
    leaves.findIndex(({ type }) => type !== "comment"),
  );
  return [{ start: 0, end: header.at(-1)?.end ?? 0, text: `// Student ${random.below(1e6)}\n\n` }];
};

export const renamed: Disguise = (sources, random) => {
  const declared = sources
    .flatMap(leavesOf)
    .filter(isDeclaration)
    .map(({ text }) => text);
  const free = [...new Set(declared)].filter((name) => !INTERFACE.test(name) && !ALSO_IN_LIBRARY.test(name));
  const names = new Map(free.map((name, at) => [name, `${random.pick(NOUNS)}${random.below(90)}_${at}`]));
  return (source) =>
    leavesOf(source).flatMap((leaf) => {
      const name = leaf.type.endsWith("identifier") && names.get(leaf.text);
      return name ? replace(leaf, name) : [];
    });
};

/** Braces around every body, each on a line of its own, other indents and other line ends. */
export const reformatted: Disguise = () => (source) => {
  const bare = source.root
    .descendants()
    .filter(
      ({ role, type }) =>
        /^(body|consequence)$/.test(role ?? "") && /^(expression|return|for)_statement$/.test(type),
    );
  const spaced = leavesOf(source).filter(({ type }) => /^[{}(,]$/.test(type));
  return [
    ...bare.flatMap(({ start, end }) => [insertAt(start, "\r\n{\r\n\t\t"), insertAt(end, "\r\n}")]),
    ...spaced
      .filter((leaf) => !leaf.closest("preproc_function_def"))
      .map((leaf) => replace(leaf, /[{}]/.test(leaf.type) ? `\r\n\t${leaf.type}\r\n\t` : `${leaf.type} `)),
  ];
};

export const reordered: Disguise = (_, random) => (source) => {
  const members = source.functions.filter(({ body, owner }) => body && owner && !isHeader(source.name));
  const texts = random.shuffled(members).map(({ node }) => source.text.slice(node.start, node.end));
  return members.map(({ node }, at) => replace(node, texts[at] ?? ""));
};

export const uncommented: Disguise = () => (source) =>
  source.root.all("comment").map((comment) => replace(comment, " "));

export const thinned: Disguise = () => (source) =>
  source.root.all("comment").flatMap((comment, at) => (at % 3 === 2 ? replace(comment, " ") : []));

export const recommented: Disguise = (_, random) => (source) => [
  ...source.root.all("comment").map((comment) => replace(comment, " ")),
  ...source.functions
    .filter(({ node }) => !node.closest("friend_declaration"))
    .map(({ node }) => insertAt(node.start, `// ${random.pick(VERBS)} the ${random.pick(NOUNS)}.\n`)),
];

/** Moves one loop or branch of a member function into a new one. */
export const helperExtracted: Disguise = (sources, random) => {
  const sites = sources
    .flatMap((source) => source.functions.map((home) => ({ source, home })))
    .filter(({ source, home }) => home.owner && !isHeader(source.name))
    .flatMap((site) =>
      (site.home.body ? statementsIn(site.home.node).filter(isMovable) : []).map((moved) => ({
        ...site,
        moved,
      })),
    );
  if (sites.length === 0) return () => [];
  const { source: unit, home, moved } = random.pick(sites);
  const locals = home.node
    .all("declaration")
    .filter((each) => each.end <= moved.start && (each.parent?.end ?? 0) >= moved.end);
  const used = new Set(moved.all("identifier").map(({ text }) => text));
  const passed = [
    ...new Set([...home.parameters, ...locals.flatMap(declaredIn)].map(({ name }) => name)),
  ].filter((name) => used.has(name));
  const template = passed.length > 0 ? `template <${passed.map((_, at) => `class T${at}`).join(", ")}> ` : "";
  const head = `doPart(${passed.map((name, at) => `T${at}& ${name}`).join(", ")})${home.isConst ? " const" : ""}`;
  const body = unit.text.slice(moved.start, moved.end);
  return (source) => [
    ...source.classes
      .filter(({ name }) => name === home.owner)
      .map(({ node }) => insertAt(node.end - 1, `\nprivate:\n${template}void ${head};\n`)),
    ...(source === unit
      ? [
          insertAt(home.node.start, `${template}void ${home.owner}::${head} {\n${body}\n}\n\n`),
          replace(moved, `doPart(${passed.join(", ")});`),
        ]
      : []),
  ];
};

function isMovable(statement: Syntax): boolean {
  const leaves = statement.all("return_statement", "break_statement", "continue_statement");
  return (
    /^(for|while|if|expression)_statement$/.test(statement.type) && statement.text.length > 30 && !leaves[0]
  );
}

/** Two statements that do nothing and a function that nobody calls, in each .cpp file. */
export const deadCodeAdded: Disguise = (_, random) => (source) => {
  if (isHeader(source.name)) return [];
  const fresh = (texts: string[]): string =>
    `${random.pick(texts).replaceAll("#", String(random.below(1000)))}\n`;
  return [
    ...random
      .shuffled(statementsIn(source.root))
      .slice(0, 2)
      .map(({ start }) => insertAt(start, fresh(DEAD_STATEMENTS))),
    insertAt(source.text.length, `\n${fresh(DEAD_FUNCTIONS)}`),
  ];
};
