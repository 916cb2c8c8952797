import { clutterReason, isHidden, isSpare } from "./clutter.ts";
import { isCpp, isHeader, originalName } from "./file-names.ts";
import { refusalFor } from "./limits.ts";
import { blackboard } from "./sites/blackboard.ts";
import { brightspace } from "./sites/brightspace.ts";
import { canvas } from "./sites/canvas.ts";
import { gradescope, METADATA } from "./sites/gradescope.ts";
import { moodle } from "./sites/moodle.ts";
import { plain } from "./sites/plain.ts";
import type { HandIn, Site } from "./sites/site.ts";
import type { Folder, Item } from "./unpack/tree.ts";
import { readUpload } from "./upload.ts";

// Canvas comes last because its names are the least distinctive.
const SITES = [blackboard, moodle, brightspace, canvas];
const PROJECT_PART = /^(src|sources?|include|inc|headers?|(source|header) files)$/i;
const MAX_WRAPPERS = 4;

export interface Layout {
  handIns: HandIn[];
  /** Names of the top-level files that belong to no student. */
  strays: string[];
}

/** Finds the students in a download. Gives nothing if it is evidently one student's work. */
export async function readLayout(root: Folder): Promise<Layout | undefined> {
  const top = visible(root.list());
  const items = (await unwrapped(top, MAX_WRAPPERS)) ?? top;
  const site = siteOf(items);
  if (!site && (await isOneSubmission(items))) return undefined;
  // A folder beside a site's files is a submission that the instructor added.
  const others = items.filter((item) => !site?.owns(item));
  const strays = others.filter((item) => !plain.owns(item)).map((item) => item.name);
  return {
    handIns: [
      ...((await site?.read(items.filter(site.owns))) ?? []),
      ...(await plain.read(others.filter(plain.owns))),
    ],
    strays: strays.filter((name) => site !== brightspace || name !== "index.html"),
  };
}

function visible(items: Item[]): Item[] {
  return items.filter((item) => !isHidden(item.name));
}

/** The site that named most of the items. One odd name in a class of plain folders does not make a site. */
function siteOf(items: Item[]): Site | undefined {
  if (items.some((item) => item.name === METADATA)) return gradescope;
  return SITES.find((site) => {
    const owned = items.filter(site.owns);
    const rest = items.filter((item) => !site.owns(item) && plain.owns(item));
    const isPossible = site !== canvas || owned.some((item) => item.kind === "file");
    return owned.length > 0 && owned.length >= rest.length && isPossible;
  });
}

/** The class inside a lone folder, such as unzipping leaves. A lone folder may also be a class of one. */
async function unwrapped(items: Item[], depth: number): Promise<Item[] | undefined> {
  const [only, ...more] = items.filter(plain.owns);
  if (only?.kind !== "folder" || more.length > 0 || depth === 0 || siteOf(items)) return undefined;
  if (items.some(isLooseUnit)) return undefined;
  let inside: Item[];
  try {
    inside = visible(only.list());
  } catch (error) {
    refusalFor(error);
    return undefined;
  }
  if (siteOf(inside)) return inside;
  const isClass = !(await isOneSubmission(inside)) && (await holdsSeveralSubmissions(inside));
  return isClass ? inside : unwrapped(inside, depth - 1);
}

async function isOneSubmission(items: Item[]): Promise<boolean> {
  const hasProjectFolder = items.some((item) => item.kind === "folder" && PROJECT_PART.test(item.name));
  if (hasProjectFolder || items.some(isLooseUnit)) return !(await holdsSeveralSubmissions(items));
  return !items.some(plain.owns) && items.some((item) => isCpp(originalName(item.name)));
}

function isLooseUnit(item: Item): boolean {
  const name = originalName(item.name);
  return item.kind === "file" && isCpp(name) && !isHeader(name);
}

async function holdsSeveralSubmissions(items: Item[]): Promise<boolean> {
  let found = 0;
  for (const item of items.filter(plain.owns)) {
    if (PROJECT_PART.test(item.name) || isSpare(item.name) || clutterReason(item.name)) continue;
    const { files, problem } = await readUpload([{ item, path: "", age: 0 }]);
    if (files.length > 0 || problem) found += 1;
    if (found === 2) return true;
  }
  return false;
}
