import { InputError } from "../model/errors.ts";
import { isArchive, isCpp, isHeader, originalName } from "../model/file-names.ts";
import { clutterReason, isHidden, isSpare } from "./clutter.ts";
import { refusalFor } from "./limits.ts";
import { blackboard } from "./sites/blackboard.ts";
import { brightspace } from "./sites/brightspace.ts";
import { canvas } from "./sites/canvas.ts";
import { gradescope, METADATA } from "./sites/gradescope.ts";
import { moodle } from "./sites/moodle.ts";
import { plain } from "./sites/plain.ts";
import type { HandIn, Site } from "./sites/site.ts";
import { type Archive, openArchive, roomForClass, roomForOne } from "./unpack/archive.ts";
import type { Folder, Item } from "./unpack/tree.ts";
import { readUpload } from "./upload.ts";

// Canvas comes last because its names are the least distinctive.
const SITES = [blackboard, moodle, brightspace, canvas];
const PROJECT_PART = /^(src|sources?|include|inc|headers?|(source|header) files)$/i;
const CLASS_FOLDER = /submissions|students|class|download/i;
const SECTION = /(^|[^a-z])(sec(tion)?s?|submissions|students|downloads?|extensions?)([^a-z]|$)/i;
const MAX_WRAPPERS = 4;
const MAX_DOWNLOADS = 12;

export interface Layout {
  handIns: HandIn[];
  /** Names of the top-level files that belong to no student. */
  strays: string[];
  /** Whole downloads that lie side by side, such as one for each section. */
  downloads: Item[];
}

/** Finds the students in a download. Gives nothing if it is evidently one student's work. */
export async function readLayout(root: Folder): Promise<Layout | undefined> {
  const top = visible(root.list());
  const items = (await unwrapped(root, top, MAX_WRAPPERS)) ?? top;
  const site = siteOf(items);
  if (!site && (await isOneSubmission(items))) return undefined;
  const downloads = site ? [] : await downloadsAmong(items.filter(plain.owns));
  // A folder beside a site's files is a submission that the instructor added.
  const others = items.filter((item) => !site?.owns(item) && !downloads.includes(item));
  const mayHoldDownload = site !== undefined || others.filter(plain.owns).length === 1;
  const added: Item[] = [];
  const strays: string[] = [];
  for (const item of others) {
    if (plain.owns(item) && !(mayHoldDownload && (await isPackedDownload(item)))) added.push(item);
    else if (site !== brightspace || item.name !== "index.html") strays.push(item.name);
  }
  const fromSite = (await site?.read(items.filter(site.owns))) ?? [];
  return { handIns: [...fromSite, ...(await plain.read(added))], strays, downloads };
}

/** None unless there are several: one student with two versions looks much like a small class. */
async function downloadsAmong(items: Item[]): Promise<Item[]> {
  const found: Item[] = [];
  let unnamed = 0;
  for (const item of items) {
    const isNamed = SECTION.test(item.name);
    // A large class is not opened twice.
    if (!isNamed && items.length > MAX_DOWNLOADS) continue;
    const kind = await lookingInto(item, async (inside) => {
      const site = siteOf(inside);
      const students = new Set(
        (await site?.read(inside.filter(site.owns)))?.map(({ student }) => student.id),
      );
      if (students.size > (isNamed ? 0 : 1)) return "sure";
      if (inside.some(isLooseUnit) || !(await holdsSubmissions(inside, isNamed ? 1 : 3))) return undefined;
      return isNamed ? "sure" : "likely";
    });
    if (kind) found.push(item);
    if (kind === "likely") unnamed++;
  }
  return found.length > 1 && (unnamed === 0 || found.length === items.length) ? found : [];
}

/** Gives nothing for an item that cannot be opened. */
async function lookingInto<T>(item: Item, look: (inside: Item[]) => Promise<T>): Promise<T | undefined> {
  let archive: Archive | undefined;
  try {
    if (item.kind === "unreadable") return undefined;
    archive = item.kind === "file" ? await openArchive(item, roomForClass()) : { root: item, close() {} };
    const top = visible(archive.root.list());
    return await look((await unwrapped(archive.root, top, MAX_WRAPPERS)) ?? top);
  } catch (error) {
    if (!(error instanceof InputError)) refusalFor(error);
    return undefined;
  } finally {
    archive?.close();
  }
}

/** True for a site's own zip, which is often left beside what was unpacked from it. */
async function isPackedDownload(item: Item): Promise<boolean> {
  if (item.kind !== "file") return false;
  try {
    const archive = await openArchive(item, roomForOne());
    const isDownload = siteOf(visible(archive.root.list())) !== undefined;
    archive.close();
    return isDownload;
  } catch (error) {
    refusalFor(error);
    return false;
  }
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
async function unwrapped(parent: Folder, items: Item[], depth: number): Promise<Item[] | undefined> {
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
  // Two folders with sources are likelier one student's two versions, unless a name says otherwise.
  const enough = isArchive(parent.name) || CLASS_FOLDER.test(only.name) ? 2 : 3;
  return (await holdsSubmissions(inside, enough)) ? inside : unwrapped(only, inside, depth - 1);
}

async function isOneSubmission(items: Item[]): Promise<boolean> {
  const hasProjectFolder = items.some((item) => item.kind === "folder" && PROJECT_PART.test(item.name));
  if (hasProjectFolder || items.some(isLooseUnit)) return !(await holdsSubmissions(items, 2));
  return !items.some(plain.owns) && items.some((item) => isCpp(originalName(item.name)));
}

function isLooseUnit(item: Item): boolean {
  const name = originalName(item.name);
  return item.kind === "file" && isCpp(name) && !isHeader(name);
}

async function holdsSubmissions(items: Item[], count: number): Promise<boolean> {
  let found = 0;
  for (const item of items.filter(plain.owns)) {
    if (PROJECT_PART.test(item.name) || isSpare(item.name) || clutterReason(item.name)) continue;
    const { files, problem } = await readUpload([{ item, path: "", age: 0 }]);
    if (files.length > 0 || problem) found += 1;
    if (found === count) return true;
  }
  return false;
}
