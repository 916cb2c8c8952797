export const HEADER_ITEMS = ["name", "course", "section", "project", "due", "overview"] as const;
export type HeaderItem = (typeof HEADER_ITEMS)[number];

/** Each goes on from "The comment lacks". */
export const ITEM_NAMES: Record<HeaderItem, string> = {
  name: "your name",
  course: "the course",
  section: "the section",
  project: "the project number",
  due: "the due date",
  overview: "an overview",
};
