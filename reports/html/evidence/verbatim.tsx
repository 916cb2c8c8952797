import type { VNode } from "preact";

/** Text whose columns matter, so it scrolls instead of wrapping. */
export function Verbatim({ text }: { text: string }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <pre class="verbatim" tabIndex={0}>
      <samp>{text.replaceAll("\r\n", "\n")}</samp>
    </pre>
  );
}
