import { join } from "shlex";
import type { Evidence } from "#grader/model/evidence";

/** What the program was given, each part under its heading. */
export function givenIn({ input, args, files }: Evidence): [heading: string, text: string][] {
  const parts: [string, string][] = Object.entries(files ?? {}).map(([name, text]) => [
    `The file ${name}`,
    text,
  ]);
  if (args) parts.unshift(["Arguments", join(args)]);
  if (input || (input === "" && parts.length === 0)) parts.push(["Input", input]);
  return parts.map(([heading, text]) => [heading, text || "(empty)"]);
}
