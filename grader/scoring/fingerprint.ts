import { createHash } from "node:crypto";
import { filesKey } from "../model/copy.ts";
import type { HandedIn } from "../model/handed-in.ts";

/** The fingerprint that all empty submissions share. */
export const NO_FILES = filesKey([]);

export function fingerprintOf({ sources, problem, digest }: HandedIn): string {
  const candidates = problem?.candidates?.flatMap((candidate) => candidate.sources) ?? [];
  return digest ?? filesKey([...sources, ...candidates]);
}

/** The same for two uploads of the same sources and other files. */
export function uploadKey(upload: HandedIn): string {
  return [fingerprintOf(upload), otherFilesKey(upload)].join();
}

/** Changes when a write-up or any other file that TAs can open does. */
export function otherFilesKey({ otherFiles = [] }: HandedIn): string | undefined {
  const hashes = otherFiles.map(({ hash }) => hash).sort();
  return hashes.length > 0
    ? createHash("sha256").update(hashes.join()).digest("hex").slice(0, 16)
    : undefined;
}
