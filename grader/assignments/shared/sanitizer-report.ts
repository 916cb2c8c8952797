import { Doubt } from "#grader/judging/check";
import type { Run } from "../../sandbox/protocol.ts";

/** The flags of every step of a build with the sanitizers. */
export const SANITIZERS = [
  "-g1",
  "-fsanitize=address,undefined,bounds-strict",
  "-fno-sanitize=return,unreachable,vptr",
];

/** What a sanitizer found. */
export interface Report {
  mistake: string;
  /** Goes on from "The program". */
  did: string;
  /** True for an invalid access or a leak; false for other undefined behaviour. */
  isCharged: boolean;
  /** The sanitizer's own line, without what differs from run to run. */
  headline: string;
  /** Addresses in the program, innermost first. */
  frames: number[];
}

type Meaning = [pattern: RegExp, mistake: string, did: string];

const CHARGED: Meaning[] = [
  [
    /index (-?\d+) out of bounds for type '(.*)'/,
    "index out of bounds",
    "used index $1 of an array of type $2",
  ],
  [
    /(?:heap|stack|global|container)-(?:buffer-)?(?:over|under)flow/,
    "outside an array",
    "read or wrote outside an array",
  ],
  [/use-after-free/, "use after delete", "used memory after it was deleted"],
  [/use-after-(?:return|scope)/, "use after scope", "used a local variable that no longer exists"],
  [/double-free/, "deleted twice", "deleted the same memory twice"],
  [
    /(?:alloc-dealloc|new-delete-type)-mismatch/,
    "mismatched delete",
    "freed memory with a delete that does not match its new",
  ],
  [/bad-free|attempting free/, "bad delete", "deleted memory that did not come from new"],
  [/null pointer/, "null pointer", "used a null pointer"],
  [/(?:Direct|Indirect) leak of (\d+) byte/, "leak", "never deleted $1 bytes that it allocated at this line"],
  [
    /AddressSanitizer: (?!stack-overflow)|insufficient space|misaligned address/,
    "invalid access",
    "used memory that is not its own",
  ],
];

const HEADLINE =
  /^.*(?:runtime error: |ERROR: AddressSanitizer: (?!stack-overflow)|(?:Direct|Indirect) leak of ).*$/gm;

/** The findings in a run's error output, in order. */
export function reportsIn(errors: string): Report[] {
  return Array.from(errors.matchAll(HEADLINE), ({ 0: line, index }) => {
    const stack = /(?:^ +#\d+ .*\n?)+/m.exec(errors.slice(index))?.[0] ?? "";
    const frames = Array.from(stack.matchAll(/program-\d+\+0x([\da-f]+)/g), ([, hex = ""]) =>
      Number.parseInt(hex, 16),
    );
    const headline = line
      .replace(/^==\d+==|^\.\//, "")
      .replace(/ (on (unknown )?address|at pc|on) 0x.*| allocated from:$/, "")
      .replace(/0x[\da-f]+/g, "0x…");
    for (const [pattern, mistake, did] of CHARGED) {
      const found = pattern.exec(line)?.[0];
      if (found) return { mistake, did: found.replace(pattern, did), isCharged: true, headline, frames };
    }
    const did = `did something that C++ leaves undefined (${headline.split("runtime error: ")[1]})`;
    return { mistake: "undefined behaviour", did, isCharged: false, headline, frames };
  });
}

export function chargedReport({ errors }: Run): Report | undefined {
  return reportsIn(errors).find(({ isCharged }) => isCharged);
}

/** A sanitizer that fails by itself shows nothing of the student's use of memory. */
export function sanitizerDoubt(attempts: { run: Run }[]): Doubt | undefined {
  const hasFailed = attempts.some(({ run }) =>
    /Sanitizer has encountered a fatal error|Sanitizer CHECK failed/.test(run.errors),
  );
  return hasFailed ? new Doubt("The sanitizers do not work on this machine; run grade doctor.") : undefined;
}
