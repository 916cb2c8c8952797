import { join } from "shlex";
import type { Evidence } from "../../model/evidence.ts";
import { hashOf } from "../../model/hash.ts";
import type { Bytes, Input } from "../../sandbox/input.ts";
import { sizeOf } from "./own-tests.ts";

/** Of an input or an output, in characters. */
const MOST_SHOWN = 16_000;
const MOST_QUOTED = 40;

/** An input as evidence, with the commands that run `./program` on it after `build`. */
export function inputEvidence(input: Input, build: string): Omit<Evidence, "message"> {
  const { stdin = "", args = [], files = {} } = input;
  const shown = (bytes: Bytes): string => clipped(Buffer.from(bytes).toString());
  const named = Object.entries(files);
  const folders = new Set(named.flatMap(([name]) => /^.*(?=\/)/.exec(name)?.[0] ?? []));
  const commands = (): string[] => [
    build,
    ...(folders.size > 0 ? [join(["mkdir", "-p", "--", ...folders])] : []),
    ...named.map(([name, bytes]) => `${printing(bytes)} > ${join([name])}`),
    `${printing(stdin)} | ${join(["./program", ...args])}`,
  ];
  return {
    input: shown(stdin),
    args: args.length > 0 ? args : undefined,
    files:
      named.length > 0 ? Object.fromEntries(named.map(([name, text]) => [name, shown(text)])) : undefined,
    reproduce: sizeOf(input) <= MOST_SHOWN ? commands().join("\n") : undefined,
  };
}

/** A command that prints exactly these bytes. */
function printing(bytes: Bytes): string {
  const named: Record<string, string> = { "\n": "\\n", "\t": "\\t", "\\": "\\\\", "%": "%%" };
  const format = Buffer.from(bytes)
    .toString("latin1")
    .replace(
      /[^ -~]|['\\%]/g,
      (byte) => named[byte] ?? `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`,
    );
  return `printf ${format.startsWith("-") ? "-- " : ""}'${format}'`;
}

/** Long outputs from a little before the place where they part. */
export function nearDifference(expected: string, actual: string): Pick<Evidence, "expected" | "actual"> {
  let at = 0;
  while (at < expected.length && expected[at] === actual[at]) at++;
  const from = at < MOST_SHOWN / 2 ? 0 : at - 400;
  const part = (text: string): string => `${from > 0 ? "[…] " : ""}${clipped(text.slice(from))}`;
  return { expected: part(expected), actual: part(actual) };
}

export function clipped(text: string): string {
  return text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)} […]\n` : text;
}

/** Short enough for the name of a mistake, and still different for different texts. */
export function quoted(text: string, whole = text): string {
  const isAll = text.length <= MOST_QUOTED && text === whole;
  return JSON.stringify(text.slice(0, MOST_QUOTED)) + (isAll ? "" : `… (${hashOf(whole).slice(0, 6)})`);
}

/** An input in a few words. */
export function labelOf({ stdin = "", args = [], files = {} }: Input): string {
  const parts = [join(args), stdin, ...Object.values(files)].map((part) => Buffer.from(part).toString());
  return quoted(parts.filter(Boolean).join(" ").replace(/\n$/, ""));
}
