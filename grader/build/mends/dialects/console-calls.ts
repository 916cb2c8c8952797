import { type Call, type Rewrite, rewriteCalls } from "../calls.ts";
import type { Mend } from "../mend.ts";

/** The key is taken to be Enter, so a loop that waits for another would never end. */
const WAITS_FOR_ANOTHER = /while\s*\(.*!=\s*(?!13\b|'\\r')[\w']/;
const readKey: Rewrite = ({ isStatement, around }) =>
  isStatement ? "getchar()" : WAITS_FOR_ANOTHER.test(around) ? undefined : "'\\r'";
const keyIsDown: Rewrite = ({ previous }) => (previous === "!" ? "true" : undefined);

/** It still uses the variables among its arguments, so that the mend causes no warning. */
function nothing({ args, isStatement }: Call): string | undefined {
  const used = args.filter((arg) => /^[A-Z]?[a-z]/.test(arg) && !/\b[A-Z]+_[A-Z]|^L"/.test(arg));
  return isStatement ? (used.length > 0 ? used : ["0"]).map((arg) => `(void)(${arg})`).join(", ") : undefined;
}

const WITHOUT_EFFECT = `Sleep _sleep delay Beep clrscr gotoxy textcolor textbackground SetConsoleTextAttribute
  SetConsoleCursorPosition SetConsoleOutputCP SetConsoleCP SetConsoleMode SetConsoleTitle SetConsoleTitleA
  SetConsoleTitleW MessageBox MessageBoxA OutputDebugString OutputDebugStringA _CrtDumpMemoryLeaks _CrtSetDbgFlag _CrtSetReportMode
  _CrtSetReportFile _setmode`;

const CALLS: Record<string, Rewrite> = {
  ...Object.fromEntries(WITHOUT_EFFECT.split(/\s+/).map((name) => [name, nothing])),
  getch: readKey,
  _getch: readKey,
  getche: readKey,
  _getche: readKey,
  kbhit: keyIsDown,
  _kbhit: keyIsDown,
  GetStdHandle: () => "nullptr",
};

export const consoleCalls: Mend = {
  says: "Replaced calls that only Windows has, which pause the program or dress up its window.",
  splices: (source, broken) => rewriteCalls(source, broken, CALLS),
};
