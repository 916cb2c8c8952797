import type { VNode } from "preact";
import { isGraded, type Results } from "#grader/model/results";
import type { ClassControls } from "../controls.ts";
import { count, pageOf, titleOf } from "../words.ts";
import { costs, type Group, type Tally } from "./groups.ts";
import type { Namer } from "./names.ts";

interface Props {
  tallies: Tally[];
  results: Results;
  named: Namer;
  controls?: ClassControls;
}

/** The share of graded work that lost each line. A row opens to the mistakes behind it. */
export function Lines({ tallies, results, named, controls }: Props): VNode {
  const graded = results.students.filter(isGraded).length;
  const failed = (lineId: string): string => (costs(results.rubric, lineId) ? "lost" : "at no cost");
  const percent = (students: number): number => (100 * students) / graded;
  const clean = tallies.filter((tally) => tally.groups.length === 0);
  return (
    <section id="lines">
      <h2>Lines lost, and the mistakes behind them</h2>
      <p class="quiet">As shares of the {count(graded, "graded submission")}.</p>
      <div class="tallies">
        {tallies
          .filter((tally) => tally.groups.length > 0)
          .map(({ lineId, lost, waiting, groups }) => (
            <details class="tally" id={`tally-${lineId}`}>
              <summary>
                <span class="title">{titleOf(results.rubric, lineId)}</span>
                <span class="meter" aria-hidden="true">
                  <span class="lost" style={`width:${percent(lost).toFixed(1)}%`} />
                  <span class="pending" style={`width:${percent(waiting).toFixed(1)}%`} />
                </span>
                <strong>{lost > 0 && percent(lost) < 1 ? "<1" : Math.round(percent(lost))}%</strong>
                <span class="quiet">
                  {lost} {failed(lineId)}
                  {waiting > 0 && `, ${waiting} waiting`}
                </span>
              </summary>
              <div id={`line-${lineId}`}>
                {groups.map((group) => (
                  <GroupView group={group} failed={failed(lineId)} named={named} controls={controls} />
                ))}
              </div>
            </details>
          ))}
      </div>
      {clean.length > 0 && (
        <details class="fold" id="clean">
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

function GroupView({
  group,
  failed,
  named,
  controls,
}: { group: Group; failed: string } & Pick<Props, "named" | "controls">): VNode {
  const { lineId, waiting, mistake, members } = group;
  return (
    <div class="group">
      <p>
        <span class={`tag ${waiting ? "wait" : "bad"}`}>
          {members.length} {waiting ? "waiting" : failed}
        </span>{" "}
        <strong>{mistake}</strong>
      </p>
      <p class="members">
        {members.map(({ grade }) => (
          <a dir="auto" href={`${pageOf(grade)}#line-${lineId}`}>
            {named(grade)}
          </a>
        ))}
      </p>
      {controls?.forGroup(group)}
    </div>
  );
}
