import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { join } from "shlex";
import type { Recipe, Rubric } from "#grader/model/rubric";
import { packageFile } from "#grader/package-files";
import { isUnit, readSources } from "#grader/source/source";
import { mazeText, SYMBOLS, type Symbols } from "#reference/creature/maze";
import { readMaze } from "#reference/creature/read";
import { canonicalOutput } from "#reference/creature/solve";
import { type Cell, nameOf } from "#reference/grid";
import type { Sample, TextFile } from "../assignment.ts";
import { emptyDefinition } from "../shared/empty-definition.ts";
import { fixtureMazes } from "../shared/fixture-mazes.ts";
import { best } from "../shared/parts.ts";
import { type Edition, editionOf } from "./edition.ts";
import { statementsOf } from "./evidence/reproduce.ts";
import type { Handout } from "./parts/handout.ts";
import { partsOf } from "./parts/solution-parts.ts";
import { Settings } from "./settings.ts";

const STOCK_FILES = ["creature.h", "creature.cpp", "maze.h", "maze.cpp", "main.cpp"];

/** The creature's header with stubs, a whole Maze, a main, a makefile and the handout's maze. */
export async function starterOf(rubric: Rubric): Promise<TextFile[]> {
  const edition = await editionOf(rubric);
  const maze = readMaze(readFileSync(packageFile("fixtures/creature/mazes/handout.txt"), "utf8"));
  const sources = rubric.settings.headerText
    ? await filesFor(edition, maze.start)
    : STOCK_FILES.map((name) => ({ name, text: stockText(name, edition) }));
  return [
    ...sources,
    makefileOf(sources, rubric.build),
    { name: "maze.txt", text: mazeText(maze, edition.symbols) },
  ];
}

/** A last line, which a Maze never reads, says where the creature starts. */
export function samplesOf(rubric: Rubric): Sample[] {
  const { order, noRoute, symbols } = Settings.parse(rubric.settings);
  return fixtureMazes("creature").map(({ name, text }) => {
    const maze = readMaze(text);
    const output = canonicalOutput(maze, order, noRoute, symbols);
    return { name, text: `${mazeText(maze, symbols)}start ${nameOf(maze.start)}\n`, output };
  });
}

async function filesFor(edition: Edition, start: Cell): Promise<TextFile[]> {
  const { handout } = edition;
  const { header, mazeName } = handout;
  const stem = mazeName.toLowerCase();
  const included = header.includes.filter(({ isLocal }) => isLocal).map(({ path }) => basename(path));
  const mazeHeader = best(included, [(name) => name.toLowerCase().startsWith(stem)]) ?? `${stem}.h`;
  const mazeFiles = header.classes.some(({ name }) => name === mazeName)
    ? []
    : ["maze.h", "maze.cpp"].map((name) => ({
        name: name === "maze.h" ? mazeHeader : unitOf(mazeHeader),
        text: stockText(name, edition)
          .replace('"maze.h"', `"${mazeHeader}"`)
          .replace(/\bMaze\b/g, mazeName)
          .replaceAll("MAZE_H", `${mazeName.toUpperCase()}_H`),
      }));
  const includes = [...mazeFiles.slice(0, 1), header].map(({ name }) => `#include "${name}"\n`).join("");
  const classes = [
    { name: header.name, text: Buffer.from(header.text, "latin1").toString() },
    { name: unitOf(header.name), text: [includes, ...stubsOf(handout)].join("\n") },
    ...mazeFiles,
  ];
  const parts = partsOf(await readSources(classes.map((file) => ({ ...file, path: file.name }))), {
    handout,
  });
  const body = statementsOf("solve", start, { parts }).map((statement) => `  ${statement}\n`);
  const main = `// Runs one creature through maze.txt. Add tests of your own here.\nint main() {\n${body.join("")}}\n`;
  return [...classes, { name: "main.cpp", text: `#include <iostream>\n\n${includes}\n${main}` }];
}

function stubsOf({ header: { functions, classes } }: Handout): string[] {
  const unwritten = functions.filter(({ node }) => node.type !== "function_definition");
  return unwritten.flatMap((each) => {
    const owner = classes.find(({ name }) => name === each.owner);
    if (!owner && each.name !== "operator<<") return [];
    const definition = owner
      ? emptyDefinition(each, owner)
      : `std::ostream &operator<<(std::ostream &Out, ${each.parameters[1]?.node.text}) {\n    return Out;\n}\n`;
    return `// TODO: write this function.\n${definition}`;
  });
}

/** A file of the stock starter, with the edition's symbols. */
function stockText(name: string, { symbols }: Edition): string {
  const kinds = Object.keys(SYMBOLS) as (keyof Symbols)[];
  const own = new Map(
    kinds.map((kind) => [`'${SYMBOLS[kind]}'`, `'${symbols[kind].replace(/['\\]/, "\\$&")}'`]),
  );
  const text = readFileSync(packageFile("fixtures/creature/starter", name), "utf8");
  return text.replace(/'.'/g, (literal) => own.get(literal) ?? literal);
}

function unitOf(header: string): string {
  return header.replace(/(\.\w+)?$/, ".cpp");
}

function makefileOf(sources: TextFile[], { compiler, flags, linkFlags }: Recipe): TextFile {
  const names = sources.map(({ name }) => name);
  const command = join([compiler, ...flags, ...names.filter(isUnit), ...linkFlags, "-o", "program"]);
  return { name: "makefile", text: `program: ${names.join(" ")}\n\t${command}\n` };
}
