import { posix } from "node:path";
import { textOf } from "#grader/model/submission";

export const WRITE_UP = /read[ _-]?me|write[ _-]?up|report|\.md$/i;

/** By the first bytes, whatever the name says. */
const TYPES: [RegExp, string][] = [
  [/^%PDF-/, "application/pdf"],
  [/^\x89PNG/, "image/png"],
  [/^\xff\xd8\xff/, "image/jpeg"],
  [/^GIF8[79]a/, "image/gif"],
  [/^RIFF.{4}WEBP/s, "image/webp"],
];

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";

/** Nothing in the file may run, load or send anything, or learn the review's address. */
const INERT = {
  "content-security-policy": `sandbox allow-downloads; ${POLICY}`,
  "referrer-policy": "no-referrer",
};

/**
 * Safari shows a PDF through a plug-in, and WebKit's `sandbox` forbids plug-ins (DocumentWriter.cpp, SubframeLoader.cpp).
 * A PDF needs no sandbox: its viewer gives it no way to reach a page.
 */
const FOR_PDF = { ...INERT, "content-security-policy": `${POLICY}; object-src 'self'` };

export interface Served {
  headers: Record<string, string>;
  body: Buffer | string;
}

/** A student's file for the browser. A web page is shown as its text, and what is neither text nor known is saved. */
export function otherFile(path: string, bytes: Buffer, hide: (text: string) => string): Served {
  const type = mediaTypeOf(bytes) ?? (/\.svg$/i.test(path) ? "image/svg+xml" : undefined);
  if (type)
    return {
      headers: { ...(type === "application/pdf" ? FOR_PDF : INERT), "content-type": type },
      body: bytes,
    };
  const text = plainTextOf(path, bytes);
  if (text !== undefined)
    return { headers: { ...INERT, "content-type": "text/plain; charset=utf-8" }, body: hide(text) };
  const disposition = `attachment; filename="${posix.basename(path).replace(/[^\w .-]/g, "_")}"`;
  return {
    headers: { ...INERT, "content-type": "application/octet-stream", "content-disposition": disposition },
    body: bytes,
  };
}

export function plainTextOf(path: string, bytes: Buffer): string | undefined {
  if (mediaTypeOf(bytes) || /\.(svg|rtf)$/i.test(path)) return undefined;
  const text = textOf(bytes);
  return text.includes("\0") ? undefined : text;
}

function mediaTypeOf(bytes: Buffer): string | undefined {
  const start = bytes.toString("latin1", 0, 12);
  return TYPES.find(([pattern]) => pattern.test(start))?.[1];
}
