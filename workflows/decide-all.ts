import type { Decision, DecisionOf } from "#grader/model/decision";
import { InputError } from "#grader/model/errors";
import type { Result } from "#grader/model/results";
import { Items } from "#grader/scoring/items";
import type { Decided } from "#grader/store/decisions";
import type { Action, Asked } from "./action.ts";
import type { ClassFolder } from "./class-folder.ts";
import { decide, signatureOf, signed, type Unsigned } from "./decide.ts";
import { itemChange } from "./decide-marks.ts";
import { decideMove } from "./move.ts";

/** What an action of the TA `by` adds, for these students and for the class. */
export function decideAll(action: Action, grades: Result[], folder: ClassFolder, by: string): Decided {
  if (action.kind === "item") return decideItem(action, grades, folder, by);
  if (action.kind === "undo-item") {
    const changes = folder.onItems.filter(({ id }) => action.ids.includes(id));
    if (changes.length === 0) throw new InputError("That decision no longer stands. Reload the page.");
    return { added: new Map(), onItems: signedForClass(changes.map(undoOfChange), folder, by) };
  }
  const signature = signatureOf(by);
  const { assignment } = folder.record;
  const added = grades.flatMap((grade): [string, Decision[]][] => {
    if (action.kind === "move") return decideMove({ from: action.from, to: grade.id }, folder.results(), by);
    const ofNotes = action.kind === "undo" ? undosOf(folder.staffNotesOf(grade), action.ids) : [];
    if (ofNotes.length > 0) return [[grade.id, signed(ofNotes, grade.fingerprint, assignment, signature)]];
    const asked = action.kind === "mark" ? folder.items.applyMerges(action) : action;
    return [
      [
        grade.id,
        decide(asked, grade, folder.copyOf(grade), { assignment, rubric: folder.rubric }, signature),
      ],
    ];
  });
  return { added: new Map(added), onItems: [] };
}

function decideItem(action: Asked<"item">, grades: Result[], folder: ClassFolder, by: string): Decided {
  const signature = signatureOf(by);
  const { item, change } = itemChange(action, folder.rubric, `item-${signature.action}`);
  const onItems = signedForClass(change ? [change] : [], folder, by);
  const after = { assignment: folder.record.assignment, rubric: new Items(folder.rubric, onItems).rubric };
  const added = (action.item === undefined ? grades : []).map((grade): [string, Decision[]] => {
    const had = grade.lines.find(({ id }) => id === action.line)?.items ?? [];
    const marking = { ...action, kind: "mark" as const, items: [...had.map(({ id }) => id), item] };
    return [grade.id, decide(marking, grade, folder.copyOf(grade), after, signature)];
  });
  return { added: new Map(added), onItems };
}

/** The later change holds, so it must be later even than one from a TA whose clock runs fast. */
function signedForClass(drafts: Unsigned[], folder: ClassFolder, by: string): Decision[] {
  const now = Math.max(Date.now(), ...folder.onItems.map(({ at }) => Date.parse(at) + 1));
  return signed(drafts, "", folder.record.assignment, { ...signatureOf(by), now });
}

/** Another TA may have given the item, even in a clone that has yet to be merged. So its making is never undone. */
function undoOfChange({ id, line, item, makes }: DecisionOf<"item">): Unsigned {
  return makes ? { kind: "item", line, item, withdraws: true } : { kind: "undo", undoes: id };
}

function undosOf(decisions: Decision[], ids: string[]): Unsigned[] {
  return decisions.flatMap(({ id }) => (ids.includes(id) ? { kind: "undo", undoes: id } : []));
}
