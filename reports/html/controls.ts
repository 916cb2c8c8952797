import type { ComponentChildren } from "preact";
import type { GradedLine, Result } from "#grader/model/results";
import type { Group } from "./class/groups.ts";

/** What the review server adds to a page. The files on disk have none of it. */
export interface Controls {
  styles: string[];
  /** The address of the script that works the controls. */
  module: string;
  toolbar: ComponentChildren;
  /** Goes after the findings. */
  panel: ComponentChildren;
}

export interface StudentControls extends Controls {
  /** Goes before the findings. */
  lead: ComponentChildren;
  forLines(lines: GradedLine[]): ComponentChildren;
}

export interface ClassControls extends Controls {
  /** Set where the TA has only a part of the class to see to. */
  queue?: Result[];
  /** The address at which a line is marked. */
  markingOf(lineId: string): string;
  forGroup(group: Group): ComponentChildren;
}
