import type { VNode } from "preact";
import type { Frame, Replay } from "#grader/model/evidence";
import { Board, cornerOf, gridOf, sizeOf } from "./board.tsx";
import { glyphOf, type Kinds, kindOf } from "./kinds.ts";
import { Legend } from "./legend.tsx";

/** A path's first frame is its start, so that step 1 is its first letter. */
const WORDING = {
  search: {
    first: 1,
    yours: "Yours",
    part: "the searches part here",
    ended: "The search has ended.",
    none: "No search was made.",
  },
  path: {
    first: 0,
    yours: "The path you returned",
    part: "the paths part here",
    ended: "The path has ended.",
    none: "No path was returned.",
  },
};

/**
 * Both searches or paths, drawn at the step where they part. Every mark is in the drawing already, so
 * assets/replay.js only shows and hides them, and takes its words from the table of steps.
 */
export function ReplayView({ replay, kinds }: { replay: Replay; kinds: Kinds }): VNode {
  const { rows, expected, actual, partsAt, cut } = replay;
  const { first, yours, part, ended, none } = WORDING[replay.of ?? "search"];
  const expectedSays = (index: number): string =>
    expected[index]?.says ?? (expected.length > 0 ? ended : none);
  const actualSays = (index: number): string =>
    actual[index]?.says ?? (cut ? "Not shown: the replay is cut." : actual.length > 0 ? ended : none);
  const steps = Math.max(expected.length, actual.length, 1);
  const step = Math.max(0, Math.min(partsAt, steps - 1));
  const marked = [...expected, ...actual].flatMap((frame) => frame.marks.map((mark) => mark.symbol));
  const grid = gridOf(rows);
  return (
    <div class="drawing replay" data-parts={partsAt} data-first={first}>
      <div class="buttons" hidden>
        <button type="button" data-go="back" aria-label="Previous step" title="Left arrow">
          ←
        </button>
        <button type="button" data-go="on" aria-label="Next step" title="Right arrow">
          →
        </button>
        {/* After Back, a browser would restore the slider but not the drawing. */}
        <input type="range" autocomplete="off" min="0" max={steps - 1} value={step} aria-label="Step" />
        <button type="button" data-go="parts" title="D" hidden={partsAt >= steps}>
          First difference
        </button>
      </div>
      <div class="pair">
        <Side
          caption="Expected"
          grid={grid}
          kinds={kinds}
          frames={expected}
          step={step}
          says={expectedSays(step)}
        />
        <Side caption={yours} grid={grid} kinds={kinds} frames={actual} step={step} says={actualSays(step)} />
      </div>
      <p class="position" aria-live="polite">
        Step <span>{step + first}</span> of {steps - 1 + first}
        <strong hidden={step !== partsAt}> · {part}</strong>
      </p>
      {cut && <p class="cut">{cut}</p>}
      <Legend kinds={kinds} drawn={rows.join("") + marked.join("")} overlays={["cursor"]} />
      <details class="steps">
        <summary>All steps as a list</summary>
        <table>
          <thead>
            <tr>
              <th>Step</th>
              <th>Expected</th>
              <th>{yours}</th>
            </tr>
          </thead>
          <tbody>
            {Array.from({ length: steps }, (_, index) => (
              <tr class={index === partsAt ? "parts" : undefined}>
                <td>{index === partsAt ? `${index + first} ≠` : index + first}</td>
                <td>{expectedSays(index)}</td>
                <td>{actualSays(index)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}

interface SideProps {
  caption: string;
  grid: string[][];
  kinds: Kinds;
  frames: Frame[];
  step: number;
  says: string;
}

function Side({ caption, grid, kinds, frames, step, says }: SideProps): VNode {
  const size = sizeOf(grid);
  const places = frames.map((frame) => cornerOf(frame.at, size).join());
  const place = places[step];
  return (
    <figure data-places={places.join(" ")}>
      <figcaption>{caption}</figcaption>
      <Board grid={grid} kinds={kinds} label={`${caption}: the maze at this step`}>
        {frames.flatMap(({ marks }, index) =>
          marks.map((mark) => (
            <g
              data-step={index}
              class={index > step ? "unseen" : undefined}
              transform={`translate(${cornerOf(mark, size)})`}
            >
              <path class={kindOf(mark.symbol, kinds)} d="M.2 .2h9.6v9.6H.2" />
              <text class="glyph" x="5" y="5">
                {glyphOf(mark.symbol, kinds)}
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
        {says}
      </p>
    </figure>
  );
}
