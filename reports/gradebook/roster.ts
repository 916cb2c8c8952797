import { nameKey, nameWords } from "#grader/model/names";
import { isPointsRow } from "./column.ts";
import { eachRowOf, type Gradebook } from "./gradebook.ts";
import { packed, type Row, textAt } from "./sheet.ts";
import { ID_HEADINGS, NAME_HEADINGS } from "./sites.ts";
import { idKey } from "./spelling.ts";

const MAX_WORDS = 12;
const MAX_LISTED = 5000;

/** A student in the gradebook. */
export interface Enrolled {
  /** One who is in two sections may have two. */
  rows: [Row, ...Row[]];
  /** Empty where the gradebook has no names. */
  name: string;
  /** How to name them to the instructor. */
  label: string;
  /** The id that the site's downloads use. */
  downloadId: string;
  email?: string;
  /** Their team, in a Moodle worksheet. */
  group?: string;
}

/** What a student may be looked up by: the site's id, the school's, their name in either order, or their team. */
export type Key = `${"site" | "school" | "given-first" | "surname-first" | "group"} ${string}`;

export interface Roster {
  /** The students who have one of these keys. */
  find(...keys: Key[]): Enrolled[];
  /** The labels of all the gradebook's students but these. */
  labelsWithout(students: Set<Enrolled>): string[];
  size: number;
  hasNames: boolean;
}

/** Keeps the rows of the students with a `wanted` key. The rest may be a whole school, so it lists only the first. */
export function rosterOf(gradebook: Gradebook, wanted: Set<Key>): Roster {
  const everyone = new Map<string, Enrolled | string>();
  const found = new Map<Key, Enrolled[]>();
  const studentIn = studentReader(gradebook);
  let hasNames = false;
  let unlisted = 0;
  eachRowOf(gradebook, (row) => {
    const student = studentIn(row);
    if (!student) return;
    const { identity, enrolled } = student;
    const known = everyone.get(identity);
    if (typeof known === "object") return void known.rows.push(packed(row));
    const keys = new Set(student.keys.filter((key) => wanted.has(key)));
    for (const key of keys) if (!found.get(key)?.push(enrolled)) found.set(key, [enrolled]);
    if (keys.size > 0) everyone.set(identity, Object.assign(enrolled, { rows: [packed(row)] }));
    else if (everyone.size < MAX_LISTED) everyone.set(identity, enrolled.label);
    else unlisted++;
    hasNames ||= enrolled.name !== "";
  });
  return {
    find: (...keys) => [...new Set(keys.flatMap((key) => found.get(key) ?? []))],
    labelsWithout: (students) => [
      ...[...everyone.values()].flatMap((each) =>
        typeof each === "string" ? each : students.has(each) ? [] : each.label,
      ),
      ...(unlisted > 0 ? [`and ${unlisted} more rows`] : []),
    ],
    size: everyone.size,
    hasNames,
  };
}

/** `Lee, Ann` is Ann Lee. */
function givenFirst(name: string): string[] {
  return nameWords(name.replace(/^([^,]*),(.*)$/s, "$2 $1"));
}

interface Read {
  /** One id under two names stays two students, and neither gets the other's score. */
  identity: string;
  enrolled: Enrolled;
  keys: Key[];
}

function studentReader({ site, header, headings }: Gradebook): (row: Row) => Read | undefined {
  const reader = (...wanted: string[]): ((row: Row) => string[]) => {
    const columns = wanted.map((heading) => headings.indexOf(heading)).filter((at) => at >= 0);
    return (row) => columns.map((at) => textAt(row, at)).filter(Boolean);
  };
  const siteIdsIn = site.downloadId ? reader(site.downloadId) : reader();
  const groupsIn = site.id === "moodle" ? reader("group") : reader();
  const idsIn = reader(...ID_HEADINGS);
  const namesIn = reader(...NAME_HEADINGS);
  const loginsIn = reader("username");
  const addressesIn = reader("email", "emailaddress", "sisloginid", "username");
  return (row) => {
    const [siteId = ""] = siteIdsIn(row);
    const ids = idsIn(row);
    const id = siteId || ids[0];
    // No site can import a row without an id: it is a blank row, a total or a remark.
    if (!id || !/[\p{L}\p{N}]/u.test(id) || /^(total|sum|average|mean)s?:?$/i.test(id)) return undefined;
    if (isPointsRow(row) || header.cells.every((text, at) => text === textAt(row, at))) return undefined;
    const name = namesIn(row).join(" ");
    const words = givenFirst(name);
    const downloadId = idKey(site.id === "moodle" ? siteId.replace(/^\D+/, "") : siteId);
    const [group] = groupsIn(row);
    const keys: Key[] = downloadId ? [`site ${downloadId}`] : [];
    if (group) keys.push(`group ${nameKey(group)}`);
    for (const each of ids) keys.push(`school ${idKey(each)}`, `school ${idKey(each.replace(/@.*/, ""))}`);
    // Brightspace may put the user name before the name in a download.
    for (const prefix of ["", ...loginsIn(row).map(nameKey)]) {
      for (const [first, order] of rotations(words).entries())
        keys.push(`${first === 0 ? "given-first" : "surname-first"} ${prefix}${order}`);
    }
    const email = addressesIn(row).find((each) => each.includes("@"));
    const label = name ? `${name} (${id})` : id;
    const identity = `${downloadId || idKey(id)} ${words.join("")}`;
    return { identity, keys, enrolled: { rows: [row], name, label, downloadId, email, group } };
  };
}

function rotations(words: string[]): string[] {
  return words
    .slice(0, MAX_WORDS)
    .map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(""));
}
