import type { VNode } from "preact";
import { glyphOf, type Kinds } from "./kinds.ts";

const MEANINGS: Record<string, (symbol: string) => string> = {
  wall: () => "wall",
  exit: () => "exit",
  crumb: (symbol) => `marked ${symbol}`,
  tried: (symbol) => `marked ${symbol}`,
  unset: () => "never set",
};
const OVERLAYS = {
  start: ["S", "start"],
  route: ["━", "route"],
  wrong: ["✕", "first mistake"],
  cursor: ["", "current cell"],
} as const;

export type Overlay = keyof typeof OVERLAYS;

/** Explains only what the drawings hold. */
export function Legend(props: { drawn: string; kinds: Kinds; overlays: Overlay[] }): VNode {
  const { drawn, kinds, overlays } = props;
  return (
    <ul class="legend" aria-label="Legend">
      {Object.entries(MEANINGS).map(([kind, meaning]) => {
        const symbol = Object.keys(kinds).find((each) => kinds[each] === kind && drawn.includes(each));
        return symbol && <Key kind={kind} glyph={glyphOf(symbol, kinds)} meaning={meaning(symbol)} />;
      })}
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
