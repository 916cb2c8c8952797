import type { VNode } from "preact";
import type { Details, ListedLine, Pair, Part } from "#grader/model/similarity";
import { titleOf } from "./words.ts";

/** A table, since browsers repeat its head on every printed sheet. */
export function SideBySide({ pair, rows }: { pair: Pair; rows: Details["rows"] }): VNode {
  return (
    <section class="both">
      <h2>Side by side</h2>
      <p class="quiet">
        Each part of A is shown with the part of B that is most like it, so B may be out of order. Text that
        was handed out is left out. A line is marked if most of it is in the other submission too, names and
        strings aside:
      </p>
      <p class="legend quiet">
        <span class="rare">in both, and few others have some of it</span>{" "}
        <span class="common">in both, as in many others</span>
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">A: {titleOf(pair.a)}</th>
            <th scope="col">B: {titleOf(pair.b)}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([a, b]) => (
            <tr>
              <td>{a && <Listing letter="A" part={a} />}</td>
              <td>{b && <Listing letter="B" part={b} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Listing({ letter, part: { file, lines } }: { letter: string; part: Part }): VNode {
  return (
    <>
      <h3>
        {letter}: {file}
      </h3>
      <div class="lines">
        {folded(lines).map(({ number, text, mark }) => (
          <div class={mark} data-n={number}>
            {text}
          </div>
        ))}
      </div>
    </>
  );
}

/** Each run of the starter's lines, with the blank lines in it, becomes one line that says so. */
function folded(lines: ListedLine[]): ListedLine[] {
  const shown: ListedLine[] = [];
  for (const line of lines) {
    const run = shown.at(-1)?.mark === "starter" ? shown.at(-1) : undefined;
    if (line.mark !== "starter") {
      if (!run || line.text.trim()) shown.push(line);
    } else if (run) run.text = `(as handed out, to line ${line.number})`;
    else shown.push({ ...line, text: "(as handed out)" });
  }
  return shown;
}
