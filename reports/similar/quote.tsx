import type { VNode } from "preact";

const LONGEST = 200;

export function Quote({ text }: { text: string }): VNode {
  return <code class="quote">{text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text}</code>;
}
