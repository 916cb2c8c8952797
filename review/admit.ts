import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { Refusal } from "./refusal.ts";

// Any port, since an SSH tunnel may use another one.
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

/**
 * Lets in only the TA's own browser, and returns the path after the key.
 * The key is in the address and not in a cookie, which every other port of this machine would be sent.
 */
export function admit({ headers, method, url = "" }: IncomingMessage, key: string): string {
  // A site that points its own name at 127.0.0.1 still sends that name.
  if (!LOOPBACK.test(headers.host ?? "")) throw new Refusal(403, "Open this page as 127.0.0.1.");
  const [, given = "", ...path] = url.replace(/\?.*/, "").split("/");
  if (!isSame(given, key)) {
    throw new Refusal(403, "Open the address that `grade review` printed. It is new on every start.");
  }
  if (method !== "GET" && method !== "HEAD" && headers.origin !== `http://${headers.host}`) {
    throw new Refusal(403, "Decisions are taken only from the review page itself.");
  }
  // The pages' links are relative, so the address must end in a slash.
  if (path.length === 0) throw new Refusal(404, "Add a / to the end of the address.");
  return path.join("/");
}

function isSame(given: string, key: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(key)];
  return a.length === b.length && timingSafeEqual(a, b);
}
