import type { ComponentChildren, VNode } from "preact";

interface Props {
  title: string;
  tone: "wait" | "info";
  children: ComponentChildren;
}

export function Notice({ title, tone, children }: Props): VNode {
  return (
    <div class={`notice ${tone}`}>
      <h2>{title}</h2>
      {children}
    </div>
  );
}
