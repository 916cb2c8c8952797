import type { ComponentChildren, VNode } from "preact";
import { symbolFor } from "../visible.ts";
import { diffRows, isCut, type Line } from "./diff-rows.ts";

const MOST_COLUMNS = 240;
/** How many characters fit in half of a phone's screen. */
const PHONE_COLUMNS = 20;

interface Props {
  left: string;
  right: string;
  headings: [left: string, right: string];
}

export function Diff({ left, right, headings }: Props): VNode {
  const rows = diffRows(left, right);
  // Two one-line values, such as paths, have no line endings to speak of.
  const endings = left.includes("\n") || right.includes("\n");
  const heading = (name: string, text: string): string => (text === "" ? `${name} (empty)` : name);
  const isLong = rows.some(
    (row) =>
      row.kind === "changed" &&
      [row.left, row.right].some((line) => line && line.text.length > PHONE_COLUMNS),
  );
  return (
    <table class={isLong ? "diff long" : "diff"}>
      <colgroup>
        <col class="gutter" />
        <col />
        <col class="gutter" />
        <col />
      </colgroup>
      <thead>
        <tr>
          <th colSpan={2}>{heading(headings[0], left)}</th>
          <th colSpan={2}>{heading(headings[1], right)}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) =>
          row.kind === "gap" ? (
            <tr class="gap">
              <td colSpan={4}>⋯ {row.says}</td>
            </tr>
          ) : (
            <tr class={row.kind}>
              <Half sign="−" line={row.left} other={row.right} endings={endings} />
              <Half sign="+" line={row.right} other={row.left} endings={endings} />
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}

function Half(props: { sign: "−" | "+"; line?: Line; other?: Line; endings: boolean }): VNode {
  const { sign, line, other, endings } = props;
  if (!line) return <td colSpan={2} class="absent" />;
  const same = line.text === other?.text;
  const side = same ? "" : sign === "+" ? "right" : "left";
  return (
    <>
      <td class={`number ${side}`}>{`${line.number}${same ? " " : sign}`}</td>
      <td class={side}>
        {same ? clip(withoutEnding(line.text)) : marked(line.text, other?.text ?? "")}
        {!same && endings && !line.text.endsWith("\n") && !isCut(line.text) && (
          <em> no newline at the end</em>
        )}
      </td>
    </>
  );
}

/** Marks the part of a line that differs, with its white space spelled out. It is never the part cut off. */
function marked(line: string, otherLine: string): ComponentChildren {
  const [text, other] = [withoutEnding(line), withoutEnding(otherLine)];
  if (line === "\n" && otherLine !== "") return <mark>↵</mark>;
  const most = Math.min(text.length, other.length);
  let head = 0;
  while (head < most && text[head] === other[head]) head++;
  let tail = 0;
  while (head + tail < most && text.at(-1 - tail) === other.at(-1 - tail)) tail++;
  // Never cut between the halves of a surrogate pair.
  if (head > 0 && isLowSurrogate(text, head)) head--;
  if (tail > 0 && isLowSurrogate(text, text.length - tail)) tail--;
  const before = text.slice(0, head);
  const differing = text.slice(head, text.length - tail);
  return [
    before.length > MOST_COLUMNS ? `…${before.slice(-MOST_COLUMNS / 4)}` : before,
    differing && <mark>{spelledOut(clip(differing))}</mark>,
    clip(text.slice(text.length - tail)),
  ];
}

function isLowSurrogate(text: string, index: number): boolean {
  return (text.charCodeAt(index) & 0xfc00) === 0xdc00;
}

function spelledOut(text: string): string {
  return text
    .replaceAll(" ", "·")
    .replaceAll("\t", "→")
    .replace(/[\s\p{Cf}]/gu, symbolFor);
}

function withoutEnding(line: string): string {
  return line.endsWith("\n") ? line.slice(0, -1) : line;
}

function clip(text: string): string {
  return text.length > MOST_COLUMNS ? `${text.slice(0, MOST_COLUMNS)}…` : text;
}
