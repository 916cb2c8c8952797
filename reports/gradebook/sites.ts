import type { Student } from "#grader/model/submission";

/** How one course site lays out its gradebook. Headings are written as `lettersOf` gives them. */
export interface Site {
  id: NonNullable<Student["site"]>;
  title: string;
  isHeader(headings: string[]): boolean;
  /** The column with the id that the site's downloads use too. */
  downloadId?: string;
  /** What the site adds to an assignment's title in a heading. */
  suffix?: RegExp;
  /** The only column that an import reads scores from. */
  onlyColumn?: string;
}

export const SITES: Site[] = [
  {
    id: "canvas",
    title: "Canvas",
    isHeader: (headings) =>
      headings.includes("id") && headings.some((each) => /^(student|lastname)$/.test(each)),
    downloadId: "id",
    suffix: /\(\d+\)$/,
  },
  {
    id: "moodle",
    title: "Moodle",
    isHeader: (headings) => headings.includes("identifier") && headings.includes("grade"),
    downloadId: "identifier",
    onlyColumn: "grade",
  },
  {
    id: "brightspace",
    title: "Brightspace",
    isHeader: (headings) =>
      headings.includes("orgdefinedid") ||
      (headings.includes("username") && headings.includes("endoflineindicator")),
    suffix: /points[\s_]grade\s*(<.*>)?$/is,
  },
  {
    id: "blackboard",
    title: "Blackboard",
    isHeader: (headings) => headings.includes("username"),
    downloadId: "username",
    suffix: /(\[[^[]*\])?\s*\|\s*\d+$/,
  },
];

/** Ids that the school gives, which mean the same outside the site. */
export const ID_HEADINGS = [
  "username",
  "orgdefinedid",
  "studentid",
  "sisuserid",
  "sisloginid",
  "integrationid",
  "idnumber",
  "email",
  "emailaddress",
];

/** In the order in which a name is written. */
export const NAME_HEADINGS = ["student", "fullname", "firstname", "lastname"];
