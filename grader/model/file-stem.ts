import { createHash } from "node:crypto";

/** The name of a student's page and decisions file: the id itself, unless that is unsafe as a file name. */
export function fileStem(id: string): string {
  const safe = id.replace(/[^\p{L}\p{M}\p{N} _.,@()+'-]|^[.\s-]/gu, "_");
  if (safe === id && id !== "" && Buffer.byteLength(id) <= 200) return id;
  const hash = createHash("sha256").update(id).digest("hex").slice(0, 8);
  return `${[...safe].slice(0, 40).join("")}-${hash}`;
}

/** What decisions are matched by. macOS and git may spell an accent in a file's name either way. */
export function stemOf(id: string): string {
  return fileStem(id).normalize();
}
