import { nameKey } from "#grader/model/names";
import type { Enrolled } from "./roster.ts";

const TEAM_WORD = /(?<!\p{L})(team|group|pair|groupe|gruppe|grupo|equipo|[eé]quipe)(?!\p{L})/iu;

/** The members of each group that a download's folder could be named for, among those whose group has its letters. */
export function teamsNamed(name: string, alike: Enrolled[]): Enrolled[][] {
  const groups = [...new Set(alike.flatMap(({ group }) => group ?? []))];
  const exact = groups.filter((group) => asFolder(group) === asFolder(name));
  const fitting = exact.length > 0 || nameKey(name) === "" ? exact : groups;
  return name === "" ? [] : fitting.map((each) => alike.filter(({ group }) => group === each));
}

/** Nothing in a Moodle download marks a team, so without the worksheet's groups there is only this guess. */
export function looksLikeTeam(name: string): boolean {
  return TEAM_WORD.test(name);
}

/** Without what Moodle or a file system may change in a folder's name. */
function asFolder(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_&<>"`|':\\/*?]/g, "");
}
