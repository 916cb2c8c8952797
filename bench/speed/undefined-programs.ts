import { solutionsOf } from "../accuracy/solution.ts";
import type { Subject } from "../accuracy/subjects.ts";

type Edit = [file: string, passage: string, replacement: string];

const GLOBALS = 'int seen[4];\nconst char* title = "Maze";\nchar trail[4];\n';

/** What these do depends on where the linker and the stack put things, which a speed-up must not move. */
const EDITS: Record<string, Record<string, Edit[]>> = {
  findexit: {
    "writes past a global array": [
      ["maze.cpp", "// Fills the array", `${GLOBALS}// Fills the array`],
      ["maze.cpp", "maze[row][col] = '*';", "maze[row][col] = '*'; seen[row * 2 + col] = 1;"],
    ],
    "writes before a global array": [
      ["maze.cpp", "// Fills the array", `${GLOBALS}// Fills the array`],
      ["maze.cpp", "maze[row][col] = '*';", "maze[row][col] = '*'; seen[-row * col] = 1;"],
    ],
    "never sets the flag": [["proj5.cpp", "bool found = false;", "bool found;"]],
    "never sets the border": [["maze.cpp", "maze[i][j] = 'X';", ""]],
    "writes past the maze": [["maze.cpp", "i < 10", "i <= 10"]],
  },
  creature: {
    "writes past a global array": [
      ["creature.cpp", "// The form is", `${GLOBALS}// The form is`],
      ["creature.cpp", "maze.markAsPath(row, col);", "maze.markAsPath(row, col); seen[col] = 1;"],
    ],
    "falls off the end": [["creature.cpp", "return explore(maze);", "explore(maze);"]],
    "reads an unset variable": [
      ["creature.cpp", "if (atExit(maze))", "bool done; if (done || atExit(maze))"],
    ],
    "has one static name in two files": [
      ["maze.cpp", "// Writes every", 'static const char *const NO_ROUTE = "";\n// Writes every'],
      ["maze.cpp", "    out << '\\n';", "    out << NO_ROUTE << '\\n';"],
    ],
    "reads its own copy of a header's variable": [
      ["maze.h", "class Maze {", "static int loads;\nclass Maze {"],
      ["maze.cpp", "std::string line;", "std::string line; loads = 9;"],
      [
        "creature.cpp",
        "maze.markAsPath(row, col);",
        "maze.markAsPath(row, col); int seen[4]; seen[loads] = 1;",
      ],
    ],
    "never sets its column": [["creature.cpp", ", col(startCol)", ""]],
  },
};

/** Edits of the model solution that have undefined behaviour. */
export async function undefinedPrograms(assignment: string): Promise<Pick<Subject, "id" | "files">[]> {
  const model = (await solutionsOf(assignment)).find(({ name }) => name === "model");
  return Object.entries(EDITS[assignment] ?? {}).map(([id, edits]) => {
    const files = { ...model?.files };
    for (const [file, passage, replacement] of edits) {
      if (!files[file]?.includes(passage)) throw new Error(`${file} does not hold: ${passage}`);
      files[file] = files[file].replace(passage, replacement);
    }
    return { id, files };
  });
}
