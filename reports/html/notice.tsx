import type { ComponentChildren, VNode } from "preact";

interface Props {
  title: string;
  tone: "wait" | "info";
  /** Makes it a stop on the review page's round of open items. */
  open?: boolean;
  children: ComponentChildren;
}

export function Notice({ title, tone, open, children }: Props): VNode {
  return (
    <div class={`notice ${tone}`} data-open={open ? "" : undefined}>
      <h2>{title}</h2>
      {children}
    </div>
  );
}
