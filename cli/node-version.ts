import { createRequire } from "node:module";

/** What to do about this Node, if it is older than package.json allows. */
export function nodeComplaint(): string | undefined {
  const oldest: string = createRequire(import.meta.url)("maze-grader/package.json").engines.node.slice(2);
  const { node } = process.versions;
  return node.localeCompare(oldest, "en", { numeric: true }) < 0
    ? `Node ${node} is too old. Install ${oldest} or newer, from nodejs.org or with nvm.`
    : undefined;
}
