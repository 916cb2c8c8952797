import type { Rubric } from "#grader/model/rubric";
import { editionOf } from "./edition.ts";
import { samplesOf } from "./starter.ts";

/** The edition's rules, in Markdown for students. */
export async function taskOf(rubric: Rubric): Promise<string> {
  const { handout, symbols, order, noRoute } = await editionOf(rubric);
  const { creatureName, mazeName, solve, atExit, printLocation, functions } = handout;
  const samples = samplesOf(rubric);
  const sample = samples.find(({ name }) => name.startsWith("handout")) ?? samples[0];
  const code = (symbol: string): string => (symbol === " " ? "a space" : `\`${symbol}\``);
  const rules = [
    `\`${solve.name}\` is recursive. It returns the path from the start to the exit as letters N, E, S and W, and the path visits no cell twice.`,
    order
      ? `It tries the directions in this order: ${order.join(", ")}.`
      : "It may try the directions in any order.",
    `Where there is no route, it returns ${noRoute === undefined ? "something that is no path, such as" : "exactly"} "${noRoute ?? "X"}".`,
    `Afterwards the printed maze shows ${code(symbols.path)} on the route, and ${code(symbols.visited)} on the other cells that were explored.`,
    atExit && `\`${atExit.name}\` is true on the exit, and nowhere else.`,
    printLocation &&
      "`<<` writes the creature's row and column, as in `C(7,3)`, to the stream that it is given.",
    rubric.lines.documented && "Each declaration and each definition has a comment, in both classes.",
  ];
  return `Complete the class \`${creatureName}\`, which finds its way out of a \`${mazeName}\`. Hand in the headers and sources of both
classes, and your \`main\`. Keep these functions public, with these names and types:

\`\`\`cpp
${functions.map(({ node }) => node.text.replace(/\s+/g, " ")).join("\n")}
\`\`\`

## Mazes

- The file's first line gives the width and the height, each under 100. The second gives the exit's row and column.
- The rows follow, with ${code(symbols.wall)} for a wall and ${code(symbols.open)} for an open cell. Rows and columns count from 0.
- The border is all wall, but for the exit. The creature starts on an open cell inside it.
- A maze may have loops and open rooms, and may have no route.

## The search

${rules.flatMap((rule) => (rule ? `- ${rule}` : [])).join("\n")}

## An example

The last line of a sample says where the creature starts. Your code does not read it.

\`\`\`text
${sample?.text ?? ""}\`\`\`

\`\`\`text
${sample?.output ?? ""}\`\`\``;
}
