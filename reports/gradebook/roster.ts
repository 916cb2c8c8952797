import { isPointsRow } from "./column.ts";
import type { Gradebook } from "./gradebook.ts";
import { type Row, textAt } from "./sheet.ts";
import { ID_HEADINGS, NAME_HEADINGS } from "./sites.ts";
import { idKey, lettersOf, wordsOf } from "./spelling.ts";

/** A student's row in the gradebook. */
export interface Enrolled {
  row: Row;
  /** How to name them to the instructor. */
  label: string;
  /** The id that the site's downloads use. */
  downloadId: string;
  ids: string[];
  /** The letters of their name, in each order in which it may be written. */
  names: string[];
}

export function rosterOf({ site, header, headings, body }: Gradebook): Enrolled[] {
  const isRepeatedHeader = (row: Row): boolean => header.every((cell, at) => cell.text === textAt(row, at));
  return body
    .filter((row) => !isPointsRow(row) && !isRepeatedHeader(row))
    .flatMap((row) => {
      const cells = (wanted: string[]): string[] =>
        wanted.map((heading) => textAt(row, headings.indexOf(heading))).filter(Boolean);
      const [downloadId = ""] = cells(site.downloadId ? [site.downloadId] : []);
      const ids = cells(ID_HEADINGS);
      const name = cells(NAME_HEADINGS).join(" ");
      const id = downloadId || ids[0];
      // No site can import a row without an id: it is a blank row, a total or a remark.
      if (!id || /^(total|sum|average|mean)s?:?$/i.test(id)) return [];
      const orders = rotations(wordsOf(name));
      // Brightspace may put the user name before the name in a download.
      const prefixes = ["", ...cells(["username"]).map(lettersOf)];
      return {
        row,
        label: name ? `${name} (${id})` : id,
        downloadId: idKey(site.id === "moodle" ? downloadId.replace(/^\D+/, "") : downloadId),
        ids: ids.flatMap((each) => [each, each.replace(/@.*/, "")]).map(idKey),
        names: prefixes.flatMap((prefix) => orders.map((order) => prefix + order)),
      };
    });
}

function rotations(words: string[]): string[] {
  return words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(""));
}
