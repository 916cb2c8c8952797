import { diffArrays } from "diff";
import type { Evidence } from "#grader/model/evidence";
import { symbolFor } from "./html/visible.ts";

const INVISIBLE = /[\s\p{Cc}\p{Cf}]/gu;
const MAX_EDITS = 200;
/** A first difference that lies further in than this is brought forward, since long blocks are cut short. */
const MAX_LEAD = 4000;
const KEPT_LEAD = 400;

interface Sides extends Pick<Evidence, "expected" | "actual"> {
  isSpelledOut?: boolean;
}

/** The expected and the actual output as plain text, in which each difference can be seen. */
export function sidesOf({ expected, actual }: Evidence): Sides {
  if (expected === undefined || actual === undefined || expected === actual) return { expected, actual };
  const [left = [], right = []] = fromNearDifference(expected, actual).map(
    (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [],
  );
  const changes = diffArrays(left, right, { maxEditLength: MAX_EDITS }) ?? [
    { value: left, removed: true, added: false },
    { value: right, added: true, removed: false },
  ];
  const side = (own: "added" | "removed", other: "added" | "removed"): string[] => {
    const twins = new Map(
      changes.flatMap((each) => (each[other] ? each.value : [])).map((line) => [looksOf(line), line]),
    );
    return changes
      .filter((each) => !each[other])
      .flatMap((each) =>
        each.value.map((line) => (each[own] ? shown(line, twins.get(looksOf(line))) : line)),
      );
  };
  const [wanted, got] = [side("removed", "added").join(""), side("added", "removed").join("")];
  return {
    expected: wanted || "(nothing)",
    actual: got || "(nothing)",
    isSpelledOut: wanted !== left.join("") || got !== right.join(""),
  };
}

/** A changed line. It is spelled out if it is blank, or if it looks like `twin` on the other side. */
function shown(line: string, twin: string | undefined): string {
  if (twin === undefined && looksOf(line) !== "") return line;
  const text = line
    .replace(/\n$/, "")
    .replaceAll(" ", "·")
    .replaceAll("\t", "→")
    .replace(INVISIBLE, symbolFor);
  if (line.endsWith("\n")) return `${text || "↵"}\n`;
  return twin?.endsWith("\n") ? `${text} (no newline at the end)` : text;
}

function looksOf(line: string): string {
  return line.replace(INVISIBLE, "");
}

function fromNearDifference(expected: string, actual: string): string[] {
  let shared = 0;
  while (expected[shared] === actual[shared]) shared++;
  return [expected, actual].map((text) => (shared > MAX_LEAD ? `…${text.slice(shared - KEPT_LEAD)}` : text));
}
