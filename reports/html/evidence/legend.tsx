import type { VNode } from "preact";
import { glyphOf, kindOf } from "./board.tsx";

const MEANINGS: [symbols: string, meaning: string][] = [
  ["Xx", "wall"],
  ["E", "exit"],
  ["*", "marked *"],
  ["+", "marked +"],
  ["?", "never set"],
];
const OVERLAYS = {
  start: ["S", "start"],
  route: ["━", "route"],
  wrong: ["✕", "first mistake"],
  cursor: ["", "current cell"],
} as const;

export type Overlay = keyof typeof OVERLAYS;

/** Explains only what the drawings hold. */
export function Legend({ symbols, overlays }: { symbols: string; overlays: Overlay[] }): VNode {
  const used = MEANINGS.filter(([each]) => [...each].some((symbol) => symbols.includes(symbol)));
  return (
    <ul class="legend" aria-label="Legend">
      {used.map(([[symbol = ""], meaning]) => (
        <Key kind={kindOf(symbol)} glyph={glyphOf(symbol)} meaning={meaning} />
      ))}
      {overlays.map((kind) => (
        <Key kind={kind} glyph={OVERLAYS[kind][0]} meaning={OVERLAYS[kind][1]} />
      ))}
    </ul>
  );
}

function Key({ kind, glyph, meaning }: { kind: string; glyph: string; meaning: string }): VNode {
  return (
    <li>
      <span class={`key ${kind}`} aria-hidden="true">
        {glyph}
      </span>
      {meaning}
    </li>
  );
}
