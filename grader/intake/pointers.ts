import { Refusal } from "./limits.ts";
import type { File, Folder, Item } from "./unpack/tree.ts";

/** What stands in a submission for work that lies somewhere else. */
export interface Pointer {
  /** The name of what it stands for. */
  name: string;
  refusal: Refusal;
}

const ELSEWHERE = "whose contents were not handed in.";
const MAX_BYTES = 4096;

/** The first group is the name of what it stands for. */
const BY_NAME: [RegExp, string][] = [
  [/^(.+?)(?: - Shortcut)?\.(?:lnk|url|webloc|desktop|gdoc|gshortcut)$/i, "a shortcut"],
  [/^\.?(.+)\.(?:icloud|cloudf?|nextcloud|owncloud)$/i, "a placeholder for a file in the cloud"],
  [/^(.+\.\w+)_Error\.txt$/, "OneDrive's note on a file"],
];

const BY_CONTENTS: [RegExp, string][] = [
  [/^version https:\/\/git-lfs\./, "a Git LFS pointer"],
  [/^book\0{4}mark/, "a macOS alias"],
  // Where a file system has no links, Cygwin and Samba write a mark, and git the bare path.
  [/^(!<symlink>|XSym\n|(?!\/[/*])[\w.-]*\/[\w ./-]*\.\w+\n?$)/, "a link to a file"],
  [/^\s*(https?:\/\/|git@)\S+\s*$/, "the address of a page"],
];

export function isPointerReason(reason: string): boolean {
  return reason.endsWith(ELSEWHERE);
}

export function pointerRefusal(what: string): Refusal {
  return new Refusal("unreadable", `It is ${what}, ${ELSEWHERE}`);
}

export function pointerByName(name: string): Pointer | undefined {
  for (const [pattern, what] of BY_NAME) {
    const target = pattern.exec(name)?.[1];
    if (target && !name.startsWith("._")) return { name: target, refusal: pointerRefusal(what) };
  }
  return undefined;
}

export async function pointerByContents(file: File): Promise<Pointer | undefined> {
  const text = await smallText(file);
  const what = BY_CONTENTS.find(([pattern]) => pattern.test(text))?.[1];
  return what ? { name: file.name.replace(/ alias$/, ""), refusal: pointerRefusal(what) } : undefined;
}

/** The paths of the submodules that are named among these items, and have no folder. */
export async function missingSubmodules(items: Item[]): Promise<string[]> {
  const list = items.find(({ name }) => name === ".gitmodules");
  const text = list?.kind === "file" ? await smallText(list) : "";
  const isIn = (inside: Item[], [step, ...rest]: string[]): boolean => {
    const folder = inside.find((item): item is Folder => item.kind === "folder" && item.name === step);
    return folder !== undefined && (rest.length === 0 || isIn(folder.list(), rest));
  };
  return [...text.matchAll(/^[ \t]*path *= *"?([^"\r\n]+)/gm)]
    .map(([, path = ""]) => path.trim())
    .filter((path) => !isIn(items, path.split("/")));
}

/** A file that cannot be read is reported where it is needed. */
async function smallText(file: File): Promise<string> {
  return file.size > MAX_BYTES ? "" : (await file.read().catch(() => "")).toString("latin1");
}
