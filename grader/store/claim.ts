import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { InputError } from "../model/errors.ts";
import { recordAt, recordPath } from "./record.ts";

const MARKER = ".maze-grader";

const IGNORE_RULES = `# Git keeps the class's record, under whatever name this folder has. The reports are drawn from it.
*
!/.gitignore
!/findings.json
!/decisions/
!/decisions/**
!/other-files/
!/other-files/*
`;

/** What a clone of the TAs' decisions, or an empty disk, holds. */
const HARMLESS = /^(decisions|findings\.json|other-files|\.cache|\.git.*|\.DS_Store|lost\+found)$/;

/** Makes the output folder, for its owner alone, or refuses one that holds somebody else's files. */
export function claimOutput(outDir: string, downloads: string[]): void {
  const places = downloads.map((path) => relative(realPathOf(path), realPathOf(outDir)));
  if (places.some((place) => place === "" || (place.includes("/") && !place.startsWith("../")))) {
    throw new InputError(
      `${outDir} lies among the submissions, which are never written to. Choose another --out.`,
    );
  }
  try {
    mkdirSync(dirname(resolve(outDir)), { recursive: true });
    mkdirSync(outDir, { recursive: true, mode: 0o700 });
    accessSync(outDir, constants.W_OK);
    const names = readdirSync(outDir);
    const isOurs = names.includes(MARKER) || names.every((name) => HARMLESS.test(name));
    // An archive or a CI artifact of the folder may have lost its hidden files.
    if (!isOurs && typeof recordAt(recordPath(outDir)) === "string") {
      throw new InputError(
        `${outDir} holds files that the grader did not write. Choose a new or empty --out.`,
      );
    }
    writeOnce(join(outDir, MARKER), "maze-grader writes its reports into this folder.\n");
    writeOnce(join(outDir, ".gitignore"), IGNORE_RULES);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code || code === "ENOSPC") throw error;
    throw new InputError(`Cannot write to ${outDir} (${code}). Choose another --out.`);
  }
}

function writeOnce(path: string, text: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.size) return;
  writeFileSync(path, text);
}

/** The path need not exist yet. */
function realPathOf(path: string): string {
  const whole = resolve(path);
  return existsSync(whole)
    ? realpathSync(whole)
    : join(realPathOf(dirname(whole)), relative(dirname(whole), whole));
}
