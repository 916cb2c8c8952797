import type { Rubric } from "#grader/model/rubric";
import { headingName, nameOf } from "#reference/grid";
import { ITEM_NAMES } from "../shared/header-item.ts";
import { editionOf } from "./edition.ts";
import { samplesOf } from "./starter.ts";

/** The edition's rules, in Markdown for students. */
export async function taskOf(rubric: Rubric): Promise<string> {
  const edition = await editionOf(rubric);
  const { rules, files, provided, wording, headerItems, comparison } = edition;
  const { wall, open, exit, visited } = rules.symbols;
  const [search, print, start] = [provided.findExit.name, provided.print.name, nameOf(rules.start)];
  const [sample] = samplesOf(edition);
  const moves = rules.order.map(headingName).join(", ");
  const ifLine = (id: string, rule: string): string => (rubric.lines[id] ? `\n- ${rule}` : "");
  return `Write the class \`${provided.className}\`, which \`${files.header}\` declares, in \`${files.source}\`, and a \`main\` in \`${files.driver}\`.
The program reads a maze from \`${files.input}\` and looks for its exit. Hand in these three files and the makefile.

## Mazes

| Symbol | Cell |
| --- | --- |
| \`${wall}\` | A wall |
| \`${open}\` | Open |
| \`${exit}\` | The exit |
| \`${visited}\` | Visited: your search writes this |

- ${rules.orderInFile ? "The file's first line gives the order of the moves. The next" : "The file's first line"} gives the number of rows and of columns. The rows follow, with no spaces.
- A maze has two cells or more, and at most ${rules.largest.height} rows and ${rules.largest.width} columns. Rows and columns count from 1.
- The file has no border. The constructor puts a border of \`${wall}\` around the maze.
- The start, ${start}, is open and not walled in. Every open cell can be reached from it, if need be through the exit.
- There is one exit, on an outer row or column, or none.

## The search

- \`main\` calls \`${search}\` once, at ${start}, and then prints "${wording.found}" or "${wording.notFound}", as the flag says.
- \`${search}\` is recursive, and tries the moves ${rules.orderInFile ? `(${moves}) in the order that the file gives` : `in this order: ${moves}`}.
- In each open cell that it enters for the first time, it writes \`${visited}\` and calls \`${print}\` once. The marks stay.
- It never goes on from a wall or a visited cell. At the exit it sets the flag, and enters no new cell after that.${ifLine("look-ahead", "It does not look at a neighbour before it moves there.")}${ifLine("other.no-return-break", "It has no `return` or `break` statement.")}

## The code

- The functions and data members stay as \`${files.header}\` declares them.${headerItems.length > 0 ? ifLine("other.header-comment", `Each source file starts with a comment that gives ${new Intl.ListFormat("en-GB").format(headerItems.map((item) => ITEM_NAMES[item]))}.`) : ""}${ifLine("other.function-comments", "A comment stands above each function definition.")}

## An example

\`\`\`text
${sample?.text ?? ""}\`\`\`

On this maze the program prints what follows. ${comparison === "exact" ? "Your output must be exactly the same." : "Only the grids and the last line are compared."}

\`\`\`text
${sample?.output ?? ""}\`\`\``;
}
