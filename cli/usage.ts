import { existsSync } from "node:fs";
import type { Argv, CommandModule } from "yargs";
import { suggestion } from "#grader/course/suggestion";
import { InputError } from "#grader/model/errors";

/** yargs would take a mistyped command for the class's folder. */
export function refuseMistypedCommand(word: string | undefined, commands: CommandModule[]): void {
  // Anything but letters and hyphens makes it a path.
  if (!word || !/^[a-z][a-z-]*$/i.test(word) || existsSync(word)) return;
  const names = commands.map(nameOf);
  if (names.includes(word) || word === "help") return;
  const flags = ["help", "version"];
  const meant = suggestion(word, [...names, ...flags]);
  if (!meant) return;
  const typed = flags.includes(meant) ? `--${meant}` : meant;
  throw new InputError(`There is no command or folder "${word}". Did you mean "grade ${typed}"?`);
}

/** A complaint of yargs as one line that says what to do. */
export function usageError(
  complaint: string,
  args: string[],
  commands: CommandModule[],
  parser: Argv,
): InputError {
  const command = commands.find((each) => nameOf(each) === args[0]);
  const said =
    reworded(complaint, args, parser, command) ?? `${complaint.replace(/\s+/g, " ").replace(/\.$/, "")}.`;
  return new InputError(`${said} See grade ${command ? `${nameOf(command)} ` : ""}--help.`);
}

function reworded(
  complaint: string,
  args: string[],
  parser: Argv,
  command?: CommandModule,
): string | undefined {
  if (command && complaint.startsWith("Not enough non-option arguments"))
    return `Something is missing: grade ${command.command}.`;
  const [, unknown] = /^Unknown arguments?: ([^,]*)/.exec(complaint) ?? [];
  if (!unknown || !args.some((arg) => arg.split("=")[0] === `--${unknown}`)) return undefined;
  // The typings leave this method out.
  const { key } = (parser as Argv & { getOptions(): { key: object } }).getOptions();
  const meant = suggestion(unknown, Object.keys(key));
  return `There is no option --${unknown}.${meant ? ` Did you mean --${meant}?` : ""}`;
}

function nameOf({ command }: CommandModule): string {
  return String(command).replace(/ .*/, "");
}
