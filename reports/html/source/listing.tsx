import type { ComponentChildren, VNode } from "preact";
import type { ShownFile } from "./shown-files.ts";

/** A whole file, with what was found under each line. */
export function Listing({ file, remarks }: { file: ShownFile; remarks: Map<number, VNode[]> }): VNode {
  const folded = new Set(file.source.folded);
  const line = (html: string, number: number): ComponentChildren =>
    remarks.has(number)
      ? [<CodeLine html={html} number={number} id={`${file.anchor}-${number}`} hit />, remarks.get(number)]
      : !folded.has(number) && <CodeLine html={html} number={number} />;
  return (
    <div class="code" id={file.anchor}>
      {remarks.get(0)}
      {file.lines.map((html, index) => line(html, index + 1))}
      {file.lines.length === 0 && <p class="remark">This file is empty.</p>}
      {file.cut && <p class="remark">The rest of this file is too long to show. All of it was graded.</p>}
    </div>
  );
}

export function Excerpt({ file, line }: { file: ShownFile; line: number }): VNode {
  const first = Math.max(1, line - 2);
  return (
    <figure class="excerpt">
      <figcaption>
        <Place name={file.source.name} line={line} file={file} />
      </figcaption>
      <div class="code">
        {file.lines.slice(first - 1, line + 2).map((html, index) => (
          <CodeLine html={html} number={first + index} hit={first + index === line} />
        ))}
      </div>
    </figure>
  );
}

export function Place({ name, line, file }: { name: string; line?: number; file?: ShownFile }): VNode {
  const label = `${name}${line ? `:${line}` : ""}${file?.repaired ? " (as judged)" : ""}`;
  if (!file) return <span class="place">{label}</span>;
  const listed = line !== undefined && file.lines[line - 1] !== undefined;
  return (
    <a class="place" href={listed ? `#${file.anchor}-${line}` : `#${file.anchor}`}>
      {label}
    </a>
  );
}

function CodeLine({
  html,
  number,
  id,
  hit,
}: {
  html: string;
  number: number;
  id?: string;
  hit?: boolean;
}): VNode {
  return (
    <div id={id} class={hit ? "hit" : undefined} data-n={number} dangerouslySetInnerHTML={{ __html: html }} />
  );
}
