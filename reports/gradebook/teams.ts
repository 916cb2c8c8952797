import type { Enrolled } from "./roster.ts";
import { lettersOf, looksLike } from "./spelling.ts";

const TEAM_WORD = /(?<!\p{L})(team|group|pair|groupe|gruppe|grupo|equipo|[eé]quipe)(?!\p{L})/iu;

/** The members of each group in a Moodle worksheet that a download's folder could be named for. */
export function teamsNamed(name: string, roster: Enrolled[]): Enrolled[][] {
  const groups = [...new Set(roster.flatMap(({ group }) => group ?? []))];
  const exact = groups.filter((group) => asFolder(group) === asFolder(name));
  const fitting =
    exact.length > 0 ? exact : groups.filter((group) => looksLike(lettersOf(group), lettersOf(name)));
  return name === "" ? [] : fitting.map((each) => roster.filter(({ group }) => group === each));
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
