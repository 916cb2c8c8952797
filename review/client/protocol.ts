// What the pages and the server send each other.

/** What a form shows before it is saved. */
export interface Preview {
  says?: string;
  /** The TA must answer it before the form is saved. */
  question?: string;
}

/** One student's mark on the line. */
export interface Mark {
  /** The ids of the student's items. An empty list is full marks, and null is no mark. */
  applied: string[] | null;
  /** False too for a mark that has to be looked at again. */
  isMarked: boolean;
  /** Changes with the mark and the files. A save that names an older value is refused. */
  seen: string;
}

export interface ListedItem {
  id: string;
  text: string;
  points: number;
  /** The id of an earlier item with the same words. */
  twin?: string;
  /** Its author took it back, so it is listed only while a student has it. */
  withdrawn?: boolean;
}

/** The state of the line in the whole class. */
export interface Progress {
  /** The page sends this back, and then gets only the marks that have changed since. */
  version: string;
  items: ListedItem[];
  /** For each item that was merged, the one that stands for it. */
  merged: Record<string, string>;
  /** By file stem. */
  marks: Record<string, Mark>;
}

/** What the page starts from. */
export interface Start {
  line: string;
  queue: { stem: string; name: string }[];
  progress: Progress;
}

/** What the page shows of one student. */
export interface Sheet {
  name: string;
  outcome: string;
  /** Why the mark has to be looked at again. */
  question?: string;
  /** The names of the sources, then of the write-ups, in the order of `code`. */
  files: string[];
  /** How many of `files` are sources. */
  sources: number;
  /** HTML. */
  code: string;
  facts: string;
}

/** An action without its student. */
export type Step =
  | { kind: "mark"; items: string[] | null }
  | { kind: "item"; item?: string; text?: string; points?: number; into?: string }
  | { kind: "line-comment"; file: number; line: number; text: string; replaces?: string }
  | { kind: "staff-note"; text: string }
  | { kind: "undo" | "undo-item"; ids: string[] };

export interface Answer {
  sheet: Sheet;
  mark: Mark;
  progress: Progress;
  /** After a save, the steps that take it back. */
  undo: Step[];
}
