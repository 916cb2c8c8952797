import type { Student } from "../../model/submission.ts";
import type { Item } from "../unpack/tree.ts";

/** A file or folder of a download, traced to its student. */
export interface HandIn {
  /** Hand-ins with the same `student.id` belong together. */
  student: Student;
  /** Under the name that the student uploaded it with. Left out for a receipt. */
  item?: Item;
  /** True when `item` is the submission itself, not one of its files. */
  isWhole?: boolean;
  /** Where the site gives no times: how many newer uploads of this file there are. */
  age?: number;
  /** The times of other attempts, whose files the download lacks. */
  history?: string[];
}

/** How one course site lays out its download. */
export interface Site {
  /** True for a top-level item that this site named. */
  owns(item: Item): boolean;
  /** Takes the items that it owns. */
  read(items: Item[]): HandIn[] | Promise<HandIn[]>;
}

/** Sites write either a folder for each submission, or the files side by side with a prefix on each. */
export function uploadedAs(item: Item, name: string | undefined): Pick<HandIn, "item" | "isWhole"> {
  return name ? { item: { ...item, name } } : { item, isWhole: true };
}
