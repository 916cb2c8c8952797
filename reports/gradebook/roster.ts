import { isPointsRow } from "./column.ts";
import type { Gradebook } from "./gradebook.ts";
import { type Row, textAt } from "./sheet.ts";
import { ID_HEADINGS, NAME_HEADINGS } from "./sites.ts";
import { idKey, lettersOf, wordsOf } from "./spelling.ts";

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
  ids: string[];
  /** The letters of their name, in each order in which it may be written. */
  names: string[];
  email?: string;
  /** Their team, in a Moodle worksheet. */
  group?: string;
}

export function rosterOf({ site, header, headings, body }: Gradebook): Enrolled[] {
  const isRepeatedHeader = (row: Row): boolean => header.every((cell, at) => cell.text === textAt(row, at));
  const roster = new Map<string, Enrolled>();
  for (const row of body.filter((each) => !isPointsRow(each) && !isRepeatedHeader(each))) {
    const cells = (...wanted: string[]): string[] =>
      wanted.map((heading) => textAt(row, headings.indexOf(heading))).filter(Boolean);
    const [siteId = ""] = site.downloadId ? cells(site.downloadId) : [];
    const ids = cells(...ID_HEADINGS);
    const id = siteId || ids[0];
    // No site can import a row without an id: it is a blank row, a total or a remark.
    if (!id || lettersOf(id) === "" || /^(total|sum|average|mean)s?:?$/i.test(id)) continue;
    const name = cells(...NAME_HEADINGS).join(" ");
    const downloadId = idKey(site.id === "moodle" ? siteId.replace(/^\D+/, "") : siteId);
    // One id under two names stays two students, and neither gets the other's score.
    const key = `${downloadId || idKey(id)} ${lettersOf(name)}`;
    if (roster.get(key)?.rows.push(row)) continue;
    const orders = rotations(wordsOf(name));
    // Brightspace may put the user name before the name in a download.
    const prefixes = ["", ...cells("username").map(lettersOf)];
    roster.set(key, {
      rows: [row],
      name,
      label: name ? `${name} (${id})` : id,
      downloadId,
      ids: ids.flatMap((each) => [each, each.replace(/@.*/, "")]).map(idKey),
      names: prefixes.flatMap((prefix) => orders.map((order) => prefix + order)),
      email: cells("email", "emailaddress", "sisloginid", "username").find((each) => each.includes("@")),
      group: site.id === "moodle" ? cells("group")[0] : undefined,
    });
  }
  return [...roster.values()];
}

function rotations(words: string[]): string[] {
  return words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(""));
}
