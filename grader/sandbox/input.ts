export type Bytes = string | Uint8Array;

/** All that one run of a program is given. */
export interface Input {
  stdin?: Bytes;
  args?: string[];
  /** The files of its working folder, by relative paths with `/` between folders. */
  files?: Record<string, Bytes>;
}

const MAX_ARGS = 1000;
/** The kernel starts no program with more than 128 KB in one argument. */
const MAX_ARG_BYTES = 100_000;
const MAX_PATH_BYTES = 255;
const MAX_DEPTH = 32;
const BLOCK = 4096;

/** Why no program can be given this input, if none can. It goes on from "The input". */
export function flawOf({ args = [], files = {} }: Input): string | undefined {
  if (args.length > MAX_ARGS || Buffer.byteLength(args.join("")) > MAX_ARG_BYTES)
    return `has more than ${MAX_ARGS} arguments, or more than ${MAX_ARG_BYTES} bytes of them`;
  if (args.some((arg) => arg.includes("\0"))) return "has an argument with a NUL byte";
  for (const path of Object.keys(files)) {
    const [names, quoted] = [path.split("/"), JSON.stringify(path)];
    if (names.some((name) => /^\.{0,2}$|\0/.test(name)))
      return `has the file ${quoted}, which is not a plain path inside the working folder`;
    if (names.length > MAX_DEPTH || Buffer.byteLength(path) > MAX_PATH_BYTES)
      return `has the file ${quoted}, whose path is over ${MAX_PATH_BYTES} bytes or ${MAX_DEPTH} folders long`;
    if (names.some((_, depth) => Object.hasOwn(files, names.slice(0, depth).join("/"))))
      return `has the file ${quoted}, whose folder is a file too`;
  }
  return undefined;
}

/** No less than the room that its files and their folders take. */
export function diskBytesOf({ files = {} }: Input): number {
  let bytes = 0;
  for (const [path, content] of Object.entries(files))
    bytes += Buffer.byteLength(content) + 2 * BLOCK * path.split("/").length;
  return bytes;
}
