import type { VNode } from "preact";
import type { Frame, Replay } from "#grader/model/evidence";
import { Board, cornerOf, glyphOf, gridOf, kindOf, sizeOf } from "./board.tsx";
import { Legend } from "./legend.tsx";

const ENDED = "The search has ended.";

/**
 * Both searches, drawn at the step where they part. Every mark is in the drawing already, so
 * assets/replay.js only shows and hides them, and takes its words from the table of steps.
 */
export function ReplayView({ replay }: { replay: Replay }): VNode {
  const { rows, expected, actual, partsAt } = replay;
  const steps = Math.max(expected.length, actual.length, 1);
  const step = Math.max(0, Math.min(partsAt, steps - 1));
  const marked = [...expected, ...actual].flatMap((frame) => frame.marks.map((mark) => mark.symbol));
  const grid = gridOf(rows);
  return (
    <div class="drawing replay" data-parts={partsAt}>
      <div class="pair">
        <Side caption="Expected" grid={grid} frames={expected} step={step} />
        <Side caption="Yours" grid={grid} frames={actual} step={step} />
      </div>
      <div class="transport">
        <div class="buttons" hidden>
          <button type="button" data-go="back" aria-label="Previous step" title="Left arrow">
            ←
          </button>
          <button type="button" data-go="on" aria-label="Next step" title="Right arrow">
            →
          </button>
          <input type="range" min="0" max={steps - 1} value={step} aria-label="Step" />
          <button type="button" data-go="parts" title="D" hidden={partsAt >= steps}>
            First difference
          </button>
        </div>
        <p class="position" aria-live="polite">
          Step <span>{step + 1}</span> of {steps}
          <strong hidden={step !== partsAt}> · the searches part here</strong>
        </p>
      </div>
      <Legend symbols={rows.join("") + marked.join("")} overlays={["cursor"]} />
      <details class="steps">
        <summary>All steps as a list</summary>
        <table>
          <thead>
            <tr>
              <th>Step</th>
              <th>Expected</th>
              <th>Yours</th>
            </tr>
          </thead>
          <tbody>
            {Array.from({ length: steps }, (_, index) => (
              <tr class={index === partsAt ? "parts" : undefined}>
                <td>{index === partsAt ? `${index + 1} ≠` : index + 1}</td>
                <td>{saying(expected, index)}</td>
                <td>{saying(actual, index)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}

function saying(frames: Frame[], step: number): string {
  return frames[step]?.says ?? (frames.length === 0 ? "No search was made." : ENDED);
}

function Side(props: { caption: string; grid: string[][]; frames: Frame[]; step: number }): VNode {
  const { caption, grid, frames, step } = props;
  const size = sizeOf(grid);
  const places = frames.map((frame) => cornerOf(frame.at, size).join());
  const place = places[step];
  return (
    <figure data-places={places.join(" ")}>
      <figcaption>{caption}</figcaption>
      <Board grid={grid} label={`${caption}: the maze at this step`}>
        {frames.flatMap(({ marks }, index) =>
          marks.map((mark) => (
            <g
              data-step={index}
              class={index > step ? "unseen" : undefined}
              transform={`translate(${cornerOf(mark, size)})`}
            >
              <path class={kindOf(mark.symbol)} d="M.2 .2h9.6v9.6H.2" />
              <text class="glyph" x="5" y="5">
                {glyphOf(mark.symbol)}
              </text>
            </g>
          )),
        )}
        <rect
          class={place ? "cursor" : "cursor unseen"}
          width="10"
          height="10"
          rx="1.5"
          transform={`translate(${place ?? 0})`}
        />
      </Board>
      <p class="says" aria-live="polite">
        {saying(frames, step)}
      </p>
    </figure>
  );
}
