import type { ComponentChildren, VNode } from "preact";
import type { Note } from "#grader/model/finding";
import { isGraded } from "#grader/model/results";
import { EvidenceView } from "../evidence/evidence.tsx";
import { fileOf } from "../source/shown-files.ts";
import { count, figure, minus, titleOf } from "../words.ts";
import { CardView, Points } from "./card.tsx";
import { RepairNotice } from "./notices.tsx";
import { type Card, headingOf } from "./sort-lines.ts";
import type { View } from "./view.ts";

/** What was lost comes first, and what passed is folded away. */
export function Findings({ view }: { view: View }): VNode {
  const { grade, sorted } = view;
  const cards = (each: Card[]): VNode[] => each.map((card) => <CardView card={card} view={view} />);
  const build = sorted.lost.filter((card) => card.lines[0].id === "compiles");
  const repair = grade.repair && <RepairNotice grade={grade} repair={grade.repair} />;
  const extra = deductionsOf(view).map(({ id, points, reason, stale }) => (
    <article class="card bad" id={`deduction-${id}`}>
      <header>
        <span class="points bad">{minus(points)}</span>
        <h3>Deducted by a TA</h3>
      </header>
      <p class="message written">
        {reason}
        {stale && <em> The files have changed since.</em>}
      </p>
    </article>
  ));
  const lost = [
    ...cards(build),
    build.length > 0 && repair,
    ...cards(sorted.lost.slice(build.length)),
    ...extra,
  ];
  return (
    <>
      <Glance view={view} />
      {build.length === 0 && repair}
      <Section title="Where points were lost" items={lost} />
      <Section title="Waiting for a TA" items={[openPoints(view), ...cards(sorted.waiting)]} />
      <Section title="Marked by a TA" items={cards(sorted.marked)} />
      <Section title="Passed by a TA" items={cards(sorted.granted)} />
      <Section title="Notes that cost nothing" items={[...notesOf(view), ...cards(sorted.free)]} />
      <Skipped view={view} />
      <Passed view={view} />
    </>
  );
}

/** The lines' points may add up to more than can come back, since a score has a floor and may have a cap. */
function openPoints({ grade, sorted }: View): VNode | false {
  const worth = sorted.waiting.reduce((sum, card) => sum + card.deducted, 0);
  return (
    isGraded(grade) &&
    worth - grade.open >= 0.01 && (
      <p class="quiet">
        These lines count as lost until a TA has looked. At most {count(grade.open, "point")} can come back,
        for a score of {figure(grade.score + grade.open)}.
      </p>
    )
  );
}

function deductionsOf({ grade }: View): { id: string; points: number; reason: string; stale: boolean }[] {
  return grade.decisions.flatMap(({ decision, stale }) =>
    decision.kind === "deduction" ? { ...decision, stale } : [],
  );
}

function Section({ title, items }: { title: string; items: ComponentChildren[] }): VNode | null {
  if (!items.some(Boolean)) return null;
  return (
    <section>
      <h2>{title}</h2>
      {items}
    </section>
  );
}

/** The whole grade in a few rows. A single finding needs no table of contents. */
function Glance({ view }: { view: View }): VNode | null {
  const cards = [...view.sorted.lost, ...view.sorted.waiting];
  const deductions = deductionsOf(view);
  if (cards.length + deductions.length < 2) return null;
  const gist = ({ lines: [line], ruling }: Card): string | undefined =>
    line.verdict === "review"
      ? line.unmarked
        ? "not yet marked"
        : "waits for a TA"
      : ruling?.reason || (line.items?.map(({ text }) => text).join("; ") ?? line.mistake);
  return (
    <nav class="glance" aria-label="At a glance">
      {cards.map((card) => (
        <a href={`#line-${card.lines[0].id}`}>
          <Points card={card} view={view} /> <strong>{headingOf(card, view.rubric)}</strong>{" "}
          <span class="gist">{gist(card)}</span>
        </a>
      ))}
      {deductions.map(({ id, points, reason }) => (
        <a href={`#deduction-${id}`}>
          <span class="points bad">{minus(points)}</span> <strong>Deducted by a TA</strong>{" "}
          <span class="gist">{reason}</span>
        </a>
      ))}
    </nav>
  );
}

function notesOf({ grade, files }: View): VNode[] {
  const draw = (note: Note, lineId?: string): VNode => (
    <div class="note">
      <EvidenceView evidence={note} file={fileOf(files, note, lineId)} brief />
    </div>
  );
  return [
    ...grade.notes.map((note) => draw(note)),
    ...grade.lines.flatMap((line) => line.notes.map((note) => draw(note, line.id))),
  ];
}

function Skipped({ view }: { view: View }): VNode | null {
  const { sorted, rubric, controls } = view;
  const lines = sorted.skipped.flatMap((card) => card.lines);
  if (lines.length === 0) return null;
  return (
    <details class="fold printed">
      <summary>{count(lines.length, "line")} not charged, since another line already pays</summary>
      <ul class="checks">
        {lines.map((line) => (
          <li class="skipped" id={`line-${line.id}`}>
            {titleOf(rubric, line.id)} <span class="quiet">{line.evidence[0]?.message}</span>
            {controls?.forLines([line])}
          </li>
        ))}
      </ul>
    </details>
  );
}

function Passed({ view: { sorted, rubric, controls } }: { view: View }): VNode | null {
  if (sorted.passed.length === 0) return null;
  return (
    <details class="fold printed">
      <summary>{count(sorted.passed.length, "line")} passed</summary>
      <ul class="checks">
        {sorted.passed.map((line) => (
          <li id={`line-${line.id}`}>
            {titleOf(rubric, line.id)}
            {controls?.forLines([line])}
          </li>
        ))}
      </ul>
    </details>
  );
}
