import { type Rewrite, rewriteCalls } from "./calls.ts";
import type { Mend } from "./mend.ts";

/** A grader has no keys to press, so a loop that waits for a certain one would never end. */
const readKey: Rewrite = ({ next }) => (next === ";" ? "getchar()" : undefined);
const nothing: Rewrite = ({ isStatement }) => (isStatement ? "(void)0" : undefined);

const CALLS: Record<string, Rewrite> = {
  getch: readKey,
  _getch: readKey,
  getche: readKey,
  _getche: readKey,
  Sleep: ({ args }) => `(void)(${args[0]})`,
  _sleep: ({ args }) => `(void)(${args[0]})`,
  GetStdHandle: () => "nullptr",
  SetConsoleTextAttribute: nothing,
  SetConsoleOutputCP: nothing,
  SetConsoleCP: nothing,
  SetConsoleTitle: nothing,
  SetConsoleTitleA: nothing,
  Beep: nothing,
  clrscr: nothing,
  _CrtDumpMemoryLeaks: nothing,
  _CrtSetDbgFlag: nothing,
  _CrtSetReportMode: nothing,
};

export const consoleCalls: Mend = {
  says: "Replaced calls that only Windows has, which pause the program or dress up its window.",
  splices: (source, broken) => rewriteCalls(source, broken, CALLS),
};
