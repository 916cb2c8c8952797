import type { SourceFile } from "#grader/model/submission";
import type { Random } from "../random.ts";

// FindExit as a class writes it after one lecture: each student makes the same few choices among the usual ways.

/** The files that differ from the starter, with names and comments that many students would choose. */
export function textbookFindExit(random: Random): SourceFile[] {
  const pick = (...ways: string[]): string => random.pick(ways);
  const [i, j] = random.pick([
    ["i", "j"],
    ["i", "j"],
    ["r", "c"],
    ["row", "col"],
  ]);
  const [r, c] = random.pick([
    ["row", "col"],
    ["row", "col"],
    ["r", "c"],
    ["x", "y"],
  ]);
  const found = pick("found", "found", "exitFound", "foundExit", "flag");
  const file = pick("inFile", "inFile", "infile", "in", "fin", "file");
  const maze = pick("maze", "myMaze", "m");
  const endl = pick("endl", "endl", '"\\n"');
  const loop = (name: string | undefined, from: number, to: string): string =>
    `for (int ${name} = ${from}; ${name} ${to}; ${name}++)`;
  const grid = (from: number, to: (size: string) => string, body: string): string =>
    `    ${loop(i, from, to("maxRows"))} {\n        ${loop(j, from, to("maxCols"))} {\n            ${body}\n        }\n`;
  const inner = random.pick([
    (size: string) => `<= ${size}`,
    (size: string) => `<= ${size}`,
    (size: string) => `< ${size} + 1`,
  ]);
  const outer = random.pick([(size: string) => `<= ${size} + 1`, (size: string) => `< ${size} + 2`]);
  const at = `maze[${i}][${j}]`;
  const reading = pick(`${file} >> ${at};`, `${file} >> ${at};`, `char ch; ${file} >> ch; ${at} = ch;`);
  const read = `${pick(
    grid(1, inner, reading),
    grid(1, inner, reading),
    grid(0, (size) => `< ${size}`, `${file} >> maze[${i} + 1][${j} + 1];`),
  )}    }\n`;
  const edge = pick(
    `${i} == 0 || ${j} == 0 || ${i} == maxRows + 1 || ${j} == maxCols + 1`,
    `${i} == 0 || ${i} == maxRows + 1 || ${j} == 0 || ${j} == maxCols + 1`,
  );
  const side = (size: string, first: string, second: string): string =>
    `    ${loop(i, 0, outer(size))} {\n        maze${first} = 'X';\n        maze${second} = 'X';\n    }\n`;
  const fill = pick(
    `${grid(0, () => "< 10", `${at} = 'X';`)}    }\n${read}`,
    `${grid(0, outer, `${at} = 'X';`)}    }\n${read}`,
    `${grid(0, outer, `if (${edge}) ${at} = 'X';\n            else ${file} >> ${at};`)}    }\n`,
    random
      .shuffled([
        read,
        side("maxRows", `[${i}][0]`, `[${i}][maxCols + 1]`),
        side("maxCols", `[0][${i}]`, `[maxRows + 1][${i}]`),
      ])
      .join(""),
  );
  const here = `maze[${r}][${c}]`;
  const calls = [`${r} - 1, ${c}`, `${r}, ${c} + 1`, `${r} + 1, ${c}`, `${r}, ${c} - 1`].map(
    (to) => `FindExit(${to}, ${found});`,
  );
  const exploring = `cout << "Exploring " << ${r} << ${pick('","', '", "', "','")} << ${c} << ${endl};`;
  const marking = random.pick([
    [`${here} = '*';`, exploring],
    [exploring, `${here} = '*';`],
    [`${here} = '*';`],
  ]);
  const enter = (guard: string): string =>
    [...marking, "Print();", ...calls.map((call) => guard + call)]
      .map((line) => `        ${line}\n`)
      .join("");
  const notFound = pick(`!${found}`, `!${found}`, `${found} == false`);
  const isOpen = pick(`${here} == 'O'`, `${here} == 'O'`, `${here} != 'X' && ${here} != '*'`);
  const atExit = `if (${here} == 'E') {\n        ${pick("", `${exploring}\n        `)}${found} = true;\n    }`;
  // Looking ahead is a mistake, but one that many make in the same words.
  const isFree = random.pick([
    (cell: string) => `(${cell} == 'O' || ${cell} == 'E')`,
    (cell: string) => `${cell} != 'X' && ${cell} != '*'`,
  ]);
  const lookingAhead = enter("").replace(
    /FindExit\((.*?), (.*?),/g,
    (call, row, col) => `if (${notFound} && ${isFree(`maze[${row}][${col}]`)}) ${call}`,
  );
  const search = pick(
    `    ${atExit} else ${pick("", `if (${isOpen}) `)}{\n${lookingAhead}    }\n`,
    `    ${atExit} else if (${isOpen}) {\n${enter(`if (${notFound}) `)}    }\n`,
    `    ${atExit} else if (${notFound} && ${isOpen}) {\n${enter("")}    }\n`,
    `    if (${isOpen}) {\n${enter(`if (${notFound}) `)}    } else ${atExit}\n`,
    `    if (${notFound} && ${here} != 'X' && ${here} != '*') {\n    ${atExit} else {\n${enter("")}    }\n    }\n`,
    `    if (${found} || ${here} == 'X' || ${here} == '*') return;\n    if (${here} == 'E') {\n        ${found} = true;\n        return;\n    }\n${enter("")}`,
    `    if (${notFound}) {\n    ${atExit} else if (${isOpen}) {\n${enter("")}    }\n    }\n`,
  );
  const shown = `cout << ${pick(`" " << ${at}`, `${at} << " "`, `${at} << ' '`, at)};`;
  const top = `// Student ${random.below(1e6)}\n// Project 5\n\n#include <iostream>\n#include "maze.h"\nusing namespace std;\n`;
  const classText = `${top}
// ${pick("Constructor", "Reads the maze from the file", "Constructor: reads the maze from a file and adds the border")}
Maze::Maze(ifstream& ${file}) {
    ${file} >> maxRows${pick("", `;\n    ${file}`)} >> maxCols;
${fill}}

// ${pick("Prints the maze", "Displays the maze and its state", "Prints the current state of the maze")}
void Maze::Print() {
    ${pick("", `cout << "Maze state:" << ${endl};`)}
${pick("inner", "inner", "border") === "inner" ? grid(1, inner, shown) : grid(0, outer, shown)}        cout << ${endl};
    }
    ${pick("", `cout << ${endl};`)}
}

// ${pick("Finds the exit", "Recursive function that finds the exit", "Recursively searches the maze for the exit")}
void Maze::FindExit(int ${r}, int ${c}, bool& ${found}) {
${search}}
`;
  const closing = random.shuffled([pick("", `${file}.close();`), ""]);
  const driverText = `${top}
// ${pick("Main function", "Opens the file and runs the search", "Driver for the maze")}
int main() {
    ${pick(`ifstream ${file}("maze.txt");`, `ifstream ${file};\n    ${file}.open("maze.txt");`)}
    ${pick("", `if (${pick(`!${file}`, `!${file}.is_open()`, `${file}.fail()`)}) {\n        cout << "Error opening file" << ${endl};\n        ${pick("return 1", "return -1", "return 0", "exit(1)")};\n    }`)}
    ${random.shuffled([`Maze ${maze}(${file});`, `bool ${found} = false;`]).join("\n    ")}
    ${closing[0]}
    ${pick("", `${maze}.Print();`, `${maze}.Print();\n    cout << "Start position: 1,1" << ${endl};`)}
    ${pick(`${maze}.FindExit(1, 1, ${found});`, `int startRow = 1;\n    int startCol = 1;\n    ${maze}.FindExit(startRow, startCol, ${found});`)}
    if (${pick(found, found, `${found} == true`)}) cout << "Found exit!" << ${endl};
    else cout << "No exit!" << ${endl};
    ${closing[1]}
    return 0;
}
`;
  return [
    { name: "maze.cpp", path: "maze.cpp", text: classText },
    { name: "proj5.cpp", path: "proj5.cpp", text: driverText },
  ];
}
