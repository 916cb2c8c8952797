/** How one course site lays out its gradebook. Headings are written as `nameKey` gives them. */
export interface Site {
  id: "canvas" | "moodle" | "brightspace" | "blackboard";
  title: string;
  isHeader(headings: string[]): boolean;
  /** The column with the id that the site's downloads use too. */
  downloadId?: string;
  /** What the site adds to an assignment's title in a heading. */
  suffix?: RegExp;
  /** The only column that an import reads scores from. */
  onlyColumn?: string;
  /** The heading of the comments that students see, as the site writes it. */
  comments?: string;
  /** An import finds students by user name, not by number. */
  matchesText?: boolean;
  /** How to import the file at this path. */
  importing(path: string): string;
}

export const SITES: Site[] = [
  {
    id: "canvas",
    title: "Canvas",
    isHeader: (headings) =>
      headings.includes("id") && headings.some((each) => /^(student|lastname)$/.test(each)),
    downloadId: "id",
    suffix: /\(\d+\)$/,
    importing: (path) => `In Canvas, open Grades, choose Import, and give ${path}.`,
  },
  {
    id: "moodle",
    title: "Moodle",
    isHeader: (headings) => headings.includes("identifier") && headings.includes("grade"),
    downloadId: "identifier",
    onlyColumn: "grade",
    comments: "Feedback comments",
    importing: (path) =>
      `In the Moodle assignment, choose "Upload grading worksheet", and give ${path}. Moodle silently skips whoever ` +
      "was graded since the worksheet was exported, so a second import needs a fresh export.",
  },
  {
    id: "brightspace",
    title: "Brightspace",
    isHeader: (headings) =>
      headings.includes("orgdefinedid") ||
      (headings.includes("username") && headings.includes("endoflineindicator")),
    suffix: /points[\s_]grade\s*(<.*>)?$/is,
    matchesText: true,
    importing: (path) => `In Brightspace, open Grades, choose Import, and give ${path}.`,
  },
  {
    id: "blackboard",
    title: "Blackboard",
    isHeader: (headings) => headings.includes("username"),
    downloadId: "username",
    suffix: /(\[[^[]*\])?\s*\|\s*\d+$/,
    comments: "Feedback to Learner",
    matchesText: true,
    importing: (path) => `In Blackboard's Grade Center, choose Work Offline, then Upload, and give ${path}.`,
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
