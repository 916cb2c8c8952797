import { isArchive, isCpp, isMakefile, originalName } from "../model/file-names.ts";
import type { Problem, Submission } from "../model/submission.ts";
import { clutterReason, isBuildFolder } from "./clutter.ts";
import { Allowance, LIMITS, Refusal, refusalFor, sizeText } from "./limits.ts";
import type { OtherFiles } from "./other-files.ts";
import { NOT_CPP } from "./other-work.ts";
import {
  isPointerReason,
  missingSubmodules,
  pointerByContents,
  pointerByName,
  pointerRefusal,
} from "./pointers.ts";
import { openArchive, roomForOne } from "./unpack/archive.ts";
import type { File, Folder, Item } from "./unpack/tree.ts";

export interface UploadFile {
  /** Its base name, with any renaming undone. */
  name: string;
  path: string;
  bytes: Buffer;
  /** How many attempts came after the one that holds it. */
  age?: number;
}

/** A source, archive or folder that could not be read. It stops the grading only if it may be needed. */
export interface Unread {
  name: string;
  age: number;
  problem: Problem;
}

export interface Upload {
  /** C++ sources and headers. */
  files: UploadFile[];
  ignored: Submission["ignored"];
  unread?: Unread[];
  problem?: Problem;
}

/** One thing that a student handed in. */
export interface Part {
  item: Item;
  /** The start of its files' paths. Empty for the folder or archive that is the submission itself. */
  path: string;
  age: number;
}

interface Place {
  path: string;
  age: number;
  folderDepth: number;
  archiveDepth: number;
  isInClone?: boolean;
}

const SUBMODULE = pointerRefusal("a git submodule");

/** Reads a student's C++ files into memory, and lists all the rest. */
export async function readUpload(parts: Part[], others?: OtherFiles): Promise<Upload> {
  const reader = new UploadReader(others);
  try {
    for (const { item, path, age } of parts) {
      await reader.visit(item, { path, age, folderDepth: 0, archiveDepth: 0 });
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { files: [], ignored: [], problem: error.problem };
  }
  const { files, ignored, unread } = reader;
  const problem = files.length === 0 ? unread[0]?.problem : undefined;
  return { files, ignored, unread, ...(problem && { problem }) };
}

class UploadReader {
  readonly files: UploadFile[] = [];
  readonly ignored: Submission["ignored"] = [];
  readonly unread: Unread[] = [];

  private readonly items = Allowance.ofCount(LIMITS.files, "files in a submission");
  private readonly folders = Allowance.ofCount(LIMITS.files, "folders in a submission");
  private readonly archives = Allowance.ofCount(LIMITS.archives, "archives in a submission");
  private readonly sourceFiles = Allowance.ofCount(LIMITS.sourceFiles, "C++ files in a submission");
  private readonly sourceBytes = Allowance.ofBytes(LIMITS.sourceBytes, "of C++ in a submission");
  private readonly room = roomForOne();

  constructor(private readonly others?: OtherFiles) {}

  async visit(item: Item, place: Place): Promise<void> {
    const name = originalName(item.name);
    const isRoot = place.path === "";
    const clutter = isRoot ? undefined : clutterReason(item.name);
    // Archives have a limit of their own.
    if (!isRoot && !(item.kind === "file" && !clutter && isArchive(name)))
      (item.kind === "folder" ? this.folders : this.items).spend();
    const pointer =
      item.kind === "file" && (pointerByName(name) ?? (!clutter && (await pointerByContents(item))));
    if (pointer) {
      this.setAside(item, place, pointer.refusal, pointer.name);
      if (!clutter && !isCpp(name)) await this.others?.add(item, place.path);
    } else if (clutter) this.ignore(item, place, clutter);
    else if (item.kind === "folder") await this.visitFolder(item, place);
    else if (item.kind === "unreadable") {
      const mayBeWork = isRoot || isCpp(name) || isArchive(name) || isPointerReason(item.refusal.message);
      if (mayBeWork) this.setAside(item, place, item.refusal);
      else this.leaveOut(item, place, item.refusal.message);
    } else if (isCpp(name)) await this.visitSource(item, place);
    else if (isRoot || isArchive(name)) await this.visitArchive(item, place);
    else {
      this.ignore(item, place, isMakefile(name) ? "The course's own recipe is used for building." : NOT_CPP);
      await this.others?.add(item, place.path);
    }
  }

  private async visitFolder(folder: Folder, place: Place): Promise<void> {
    if (place.folderDepth > LIMITS.folderDepth) {
      const message = `Past the limit of ${LIMITS.folderDepth} folders inside one another.`;
      return this.setAside(folder, place, new Refusal("too-large", message));
    }
    const before = { ignored: this.ignored.length, found: this.files.length + this.unread.length };
    const items = await this.attempt(folder, place, () => folder.list());
    if (!items) return;
    // Git keeps no empty folder, so one in a clone stands for another repository.
    if (place.isInClone && items.every(({ name }) => name === ".git") && !isBuildFolder(folder.name))
      return this.setAside(folder, place, SUBMODULE);
    const isInClone = place.isInClone || items.some(({ name }) => /^\.git(modules)?$/.test(name));
    const missing = (await this.attempt(folder, place, () => missingSubmodules(items))) ?? [];
    for (const item of [
      ...items,
      ...missing.map((name): Item => ({ kind: "unreadable", name, refusal: SUBMODULE })),
    ]) {
      const path = place.path ? `${place.path}/${item.name}` : item.name;
      await this.visit(item, { ...place, path, folderDepth: place.folderDepth + 1, isInClone });
    }
    if (place.path && isBuildFolder(folder.name) && this.files.length + this.unread.length === before.found) {
      this.ignored.length = before.ignored;
      this.ignore(folder, place, "A build folder.");
    }
  }

  private async visitArchive(file: File, place: Place): Promise<void> {
    this.archives.spend();
    if (place.archiveDepth >= LIMITS.archiveDepth) {
      const message = `Past the limit of ${LIMITS.archiveDepth} archives inside one another.`;
      return this.setAside(file, place, new Refusal("too-large", message));
    }
    const archive = await this.attempt(file, place, () => openArchive(file, this.room));
    if (!archive) return;
    try {
      await this.visitFolder(archive.root, { ...place, archiveDepth: place.archiveDepth + 1 });
    } finally {
      archive.close();
    }
  }

  private async visitSource(file: File, place: Place): Promise<void> {
    if (file.size > LIMITS.fileBytes) {
      const message = `It has ${sizeText(file.size)}, past the limit of ${sizeText(LIMITS.fileBytes)} for one C++ file.`;
      return this.setAside(file, place, new Refusal("too-large", message));
    }
    this.sourceFiles.spend();
    this.sourceBytes.spend(file.size);
    const bytes = await this.attempt(file, place, () => file.read());
    const { path, age } = place;
    if (bytes) this.files.push({ name: originalName(file.name), path: path || file.name, bytes, age });
  }

  private async attempt<T>(item: Item, place: Place, read: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await read();
    } catch (error) {
      this.setAside(item, place, refusalFor(error));
      return undefined;
    }
  }

  private setAside(item: Item, place: Place, { kind, message }: Refusal, name = item.name): void {
    this.leaveOut(item, place, message);
    const problem = { kind, message: `${place.path || item.name}: ${message}` };
    this.unread.push({ name: originalName(name), age: place.age, problem });
  }

  private leaveOut(item: Item, place: Place, reason: string): void {
    this.ignore(item, place, reason);
    this.others?.leaveOut(place.path || item.name, reason);
  }

  private ignore(item: Item, { path }: Place, reason: string): void {
    const slash = item.kind === "folder" ? "/" : "";
    this.ignored.push({ name: originalName(item.name) + slash, path: (path || item.name) + slash, reason });
  }
}
