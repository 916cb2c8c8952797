import { createHash } from "node:crypto";
import { filesKey } from "../model/copy.ts";
import type { Decision } from "../model/decision.ts";
import type { HandedIn } from "../model/handed-in.ts";
import type { Submission } from "../model/submission.ts";

export type Work = Submission & HandedIn;

const NO_FILES = filesKey([]);

export function fingerprintOf({ sources, problem, digest }: Omit<Work, "student">): string {
  const candidates = problem?.candidates?.flatMap((candidate) => candidate.sources) ?? [];
  return digest ?? filesKey([...sources, ...candidates]);
}

/** Changes when a write-up or any other file that TAs can open does. */
export function otherFilesKey({ otherFiles = [] }: HandedIn): string | undefined {
  const hashes = otherFiles.map(({ hash }) => hash).sort();
  return hashes.length > 0
    ? createHash("sha256").update(hashes.join()).digest("hex").slice(0, 16)
    : undefined;
}

/** Tells whether a decision was made on this very work. */
export function isAbout(work: Omit<Work, "student">): (decision: Decision) => boolean {
  // Results without digests gave every unreadable upload one fingerprint. It holds until the upload changes.
  const own = [fingerprintOf(work), work.digest && !work.reuploaded && NO_FILES];
  return ({ fingerprint }) => own.includes(fingerprint);
}

/** False for the fingerprint that all empty submissions share. */
export function isTelling(fingerprint: string): boolean {
  return fingerprint !== NO_FILES;
}
