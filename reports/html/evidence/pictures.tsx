import type { VNode } from "preact";
import type { Cell, Evidence, Picture } from "#grader/model/evidence";
import { Board, cornerOf, gridOf, type Size, sizeOf } from "./board.tsx";
import type { Kinds } from "./kinds.ts";
import { Legend } from "./legend.tsx";

const MOST_STEPS = 10_000;

/** Expected beside actual. An expected picture on its own is simply the maze. */
export function Pictures({
  expected,
  actual,
  kinds,
}: NonNullable<Evidence["pictures"]> & { kinds: Kinds }): VNode {
  const shown = [expected, actual].filter((picture) => picture !== undefined);
  const overlays = (["start", "route", "wrong"] as const).filter((kind) => shown.some((each) => each[kind]));
  const drawn = shown.map(({ rows, exit }) => rows.join("") + (exit ? exitSymbol(kinds) : "")).join("");
  return (
    <div class="drawing">
      <div class="pair">
        {expected && (
          <Drawn
            kinds={kinds}
            picture={expected}
            caption={actual || expected.route ? "Expected" : "The maze"}
          />
        )}
        {actual && <Drawn kinds={kinds} picture={actual} caption="Yours" />}
      </div>
      <Legend drawn={drawn} kinds={kinds} overlays={overlays} />
    </div>
  );
}

function exitSymbol(kinds: Kinds): string {
  return Object.keys(kinds).find((symbol) => kinds[symbol] === "exit") ?? "E";
}

function Drawn({ picture, kinds, caption }: { picture: Picture; kinds: Kinds; caption: string }): VNode {
  const { start, exit, route, wrong } = picture;
  const grid = gridOf(picture.rows);
  const size = sizeOf(grid);
  const centres = route?.slice(0, MOST_STEPS).map((cell) => cornerOf(cell, size).map((edge) => edge + 5));
  const end = centres?.at(-1);
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      {size.width === 0 ? (
        <p class="quiet">Nothing to draw.</p>
      ) : (
        <Board grid={grid} kinds={kinds} label={`${caption}: ${describe(picture, size)}`}>
          {centres && <polyline class="route" points={centres.join(" ")} />}
          {end && <circle class="route-end" cx={end[0]} cy={end[1]} r="1.8" />}
          {start && <Badge kind="start" letter="S" at={cornerOf(start, size)} />}
          {exit && <Badge kind="goal" letter={exitSymbol(kinds)} at={cornerOf(exit, size)} />}
          {wrong && <Wrong cell={wrong} size={size} />}
        </Board>
      )}
    </figure>
  );
}

function Badge({ kind, letter, at }: { kind: string; letter: string; at: number[] }): VNode {
  return (
    <g class={kind} transform={`translate(${at})`}>
      <circle cx="5" cy="5" r="3.8" />
      <text x="5" y="5">
        {letter}
      </text>
    </g>
  );
}

/** The cross sits in a corner, so that the cell's own symbol stays readable. A ring finds it in a large maze. */
function Wrong({ cell, size }: { cell: Cell; size: Size }): VNode {
  return (
    <g class="wrong" transform={`translate(${cornerOf(cell, size)})`}>
      {Math.max(size.height, size.width) > 30 && <circle class="ring" cx="5" cy="5" r="24" />}
      <rect width="10" height="10" />
      <circle cx="10" cy="0" r="2.6" />
      <path d="M9 -1l2 2m0 -2l-2 2" />
    </g>
  );
}

function describe({ rows, start, exit, route, wrong }: Picture, size: Size): string {
  const places = Object.entries({ start, exit, "route ends": route?.at(-1), "first mistake": wrong });
  const small = size.height <= 12 && size.width <= 12;
  return [
    `${size.height} by ${size.width} cells`,
    ...places.flatMap(([name, cell]) => (cell ? `${name} at ${cell.row},${cell.col}` : [])),
    ...(small ? [`rows ${rows.join(" / ")}`] : []),
  ].join("; ");
}
