import { existsSync, readFileSync } from "node:fs";
import { packageFile } from "#grader/package-files";
import type { Served } from "./other-file.ts";

/** A module of client/ as the build left it, for a path such as `client/marking/main.js`. */
export function scriptAt(path: string): Served | undefined {
  const file = /^client(\/[a-z-]+)+\.js$/.test(path) && packageFile("dist", "review", path);
  if (!file || !existsSync(file)) return undefined;
  // The address is new on every start, so a kept copy is never out of date.
  const headers = {
    "content-type": "text/javascript; charset=utf-8",
    "cache-control": "private, max-age=86400",
  };
  return { headers, body: readFileSync(file) };
}
