import type { VNode } from "preact";
import { isBlank, type Results } from "#grader/model/grade";
import type { ClassControls } from "../controls.ts";
import { count, nameOf, pageOf, titleOf } from "../words.ts";
import type { Group, Tally } from "./groups.ts";

interface Props {
  tallies: Tally[];
  results: Results;
  controls?: ClassControls;
}

/** The share of the class that lost each line. A row opens to the mistakes behind it. */
export function Lines({ tallies, results, controls }: Props): VNode {
  const blank = results.students.filter(isBlank).length;
  const percent = (students: number): number => (100 * students) / (results.students.length - blank);
  const clean = tallies.filter((tally) => tally.groups.length === 0);
  return (
    <section id="lines">
      <h2>Lines lost, and the mistakes behind them</h2>
      {blank > 0 && <p class="quiet">This leaves out {count(blank, "submission")} with nothing to grade.</p>}
      <div class="tallies">
        {tallies
          .filter((tally) => tally.groups.length > 0)
          .map(({ lineId, lost, waiting, groups }) => (
            <details class="tally">
              <summary>
                <span class="title">{titleOf(results.rubric, lineId)}</span>
                <span class="meter" aria-hidden="true">
                  <span class="lost" style={`width:${percent(lost).toFixed(1)}%`} />
                  <span class="pending" style={`width:${percent(waiting).toFixed(1)}%`} />
                </span>
                <strong>{lost > 0 && percent(lost) < 1 ? "<1" : Math.round(percent(lost))}%</strong>
                <span class="quiet">
                  {lost} lost{waiting > 0 && `, ${waiting} waiting`}
                </span>
              </summary>
              <div id={`line-${lineId}`}>
                {groups.map((group) => (
                  <GroupView group={group} controls={controls} />
                ))}
              </div>
            </details>
          ))}
      </div>
      {clean.length > 0 && (
        <details class="fold">
          <summary>{count(clean.length, "line")} that nobody lost</summary>
          <ul>
            {clean.map(({ lineId }) => (
              <li>{titleOf(results.rubric, lineId)}</li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

function GroupView({ group, controls }: { group: Group; controls?: ClassControls }): VNode {
  const { lineId, waiting, mistake, members } = group;
  return (
    <div class="group">
      <p>
        <span class={`tag ${waiting ? "wait" : "bad"}`}>
          {members.length} {waiting ? "waiting" : "lost"}
        </span>{" "}
        <strong>{mistake}</strong>
      </p>
      <p class="members">
        {members.map(({ grade }) => (
          <a dir="auto" href={`${pageOf(grade)}#line-${lineId}`}>
            {nameOf(grade)}
          </a>
        ))}
      </p>
      {controls?.forGroup(group)}
    </div>
  );
}
