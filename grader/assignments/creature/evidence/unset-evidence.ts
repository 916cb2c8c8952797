import type { Evidence } from "#grader/model/evidence";
import { isInteger } from "#grader/source/declarator";
import type { DataMember } from "#grader/source/source";
import { nameOf } from "#reference/grid";
import { quoted } from "../../shared/excerpt.ts";
import type { Unset } from "../observe/unset.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";
import { type Attempt, endingOf } from "../probe/probe.ts";
import { BY_LUCK, pictureOf, reproduction } from "./reproduce.ts";

export function unsetEvidence({ withZero, withGarbage, local }: Unset): Evidence {
  const { parts } = withZero.setup;
  const outcome = (attempt: Attempt): string =>
    attempt.path === undefined
      ? `the program ${endingOf(attempt).did}`
      : `the path is ${quoted(attempt.path)}`;
  const other = withZero.path === withGarbage.path ? "the printed maze differs" : outcome(withGarbage);
  const member = local ? undefined : unsetMember(parts);
  const message = [
    `The result depends on ${local?.name ?? "a member or a new array"}, which is read before it is given a value.`,
    member && `The constructor gives none to ${member.name}.`,
    `From ${nameOf(withZero.maze.start)}, ${outcome(withZero)} if that memory happens to hold 0; otherwise ${other}.`,
    "Your own runs may be right by luck, so no output is sure to show this.",
  ];
  return {
    ...reproduction(withZero, { comment: BY_LUCK }),
    ...(local ?? member ?? parts.construct)?.place,
    message: message.filter(Boolean).join(" "),
    pictures: { expected: pictureOf(withZero) },
  };
}

function unsetMember({ creatureClass, construct, graph }: SolutionParts): DataMember | undefined {
  const setters = construct ? [construct, ...graph.reachedFrom(construct)] : [];
  const words = setters.flatMap(({ node }) => node.text.split(/\W+/));
  return creatureClass?.members.find(
    ({ name, type, hasValue, isStatic }) =>
      (isInteger({ ...type, bounds: [] }) || /^(bool|char)$/.test(type.base)) &&
      !hasValue &&
      !isStatic &&
      !words.includes(name),
  );
}
