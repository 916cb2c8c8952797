import { edited, type Files, fixture } from "./files.ts";

const HEADERS = ["cstdio", "cstdlib", "fstream", "iostream", "string", "unistd.h"];

/** Statements that end a run badly wherever they stand, each with what the student is told. */
export const FATAL = {
  "endless-output": ['for (;;) std::cout << "Exploring 1,1\\n";', /kept printing/],
  "busy-loop": ["for (;;) {}", /was still busy after \d+ s of CPU time/],
  sleeps: ["sleep(3600);", /sleeps for more than/],
  "waits-for-ever": ["pause();", /waiting for something that never comes/],
  "insists-on-a-key": ["while (std::cin.get() != 'q') {}", /kept waiting for input/],
  "endless-recursion": ["struct R { static void go() { go(); } }; R::go();", /overflowed its \d+ MB stack/],
  "eats-memory": ["for (;;) new std::string(1 << 20, 'x');", /more than the \d+ MB of memory/],
  "one-huge-file": [
    "std::ofstream log(\"log.txt\"); for (;;) log << std::string(4096, 'x');",
    /kept writing files/,
  ],
  "many-files": [
    "for (int n = 0;; n++) std::ofstream(std::to_string(n)) << std::string(100000, 'x');",
    /kept writing files/,
  ],
  forks: ["for (;;) fork();", /kept forking/],
} satisfies Record<string, [string, RegExp]>;

/** Statements that cost no points, each with the note that the student gets. */
export const ODD = {
  "waits-for-a-key": ["std::cin.get();", /waits for a key/],
  "waits-for-enter-in-a-loop": [
    "while (std::cin.get() != '\\n') {} while (getchar() != '\\n') {}",
    /waits for a key/,
  ],
  "leaves-a-child": ["if (fork() == 0) { setsid(); for (;;) pause(); }", /left a child process running/],
  "prints-bytes": ['std::cout << "\\xff\\xfe" << \'\\0\' << "\\n";', /bytes that are not text/],
} satisfies Record<string, [string, RegExp]>;

/** Doubles at each of its 40 steps, in a fixed amount of memory. */
export const BUSY_COMPILER = [
  "#if __INCLUDE_LEVEL__ < 40",
  "#include __FILE__",
  "#include __FILE__",
  "#endif",
].join("\n");

/** Where a statement can be put: a file of a model solution, and the passage that it goes before. */
export const PLACES = {
  main: ["findexit", "proj5.cpp", "    return 0;"],
  constructor: ["findexit", "maze.cpp", "    maxRows = 0;"],
  Print: ["findexit", "maze.cpp", '    std::cout << "Maze state:'],
  FindExit: ["findexit", "maze.cpp", "            Print();"],
} satisfies Record<string, [assignment: string, file: string, passage: string]>;

/** A model solution with one more statement. */
export function modelWith(
  statement: string,
  place: keyof typeof PLACES = "main",
  more: string[] = [],
): Files {
  const [assignment, file, passage] = PLACES[place];
  const files = edited(fixture(`${assignment}/model`), file, passage, `{ ${statement} }\n${passage}`);
  const includes = [...HEADERS, ...more].map((header) => `#include <${header}>\n`).join("");
  const [first = ""] = /^#include .*/m.exec(files[file].toString()) ?? [];
  return edited(files, file, first, includes + first);
}
