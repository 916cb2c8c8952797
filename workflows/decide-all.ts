import type { Decision } from "#grader/model/decision";
import { InputError } from "#grader/model/errors";
import type { Result, Results } from "#grader/model/results";
import { withItems } from "#grader/scoring/items";
import type { Decided } from "#grader/store/decisions";
import type { Action, Asked } from "./action.ts";
import type { ClassFolder } from "./class-folder.ts";
import { decide, signatureOf, signed, type Unsigned } from "./decide.ts";
import { itemChange } from "./decide-marks.ts";
import { decideMove } from "./move.ts";

interface Deciding {
  folder: ClassFolder;
  results: Results;
  by: string;
}

export function decideAll(action: Action, grades: Result[], deciding: Deciding): Decided {
  const { folder, results, by } = deciding;
  if (action.kind === "item") return decideItem(action, grades, deciding);
  if (action.kind === "undo-item") {
    const undos = undosOf(folder.onItems, action.ids);
    if (undos.length === 0) throw new InputError("That decision no longer stands. Reload the page.");
    return { added: new Map(), onItems: signedForClass(undos, deciding) };
  }
  const signature = signatureOf(by);
  const added = grades.flatMap((grade): [string, Decision[]][] => {
    if (action.kind === "move") return decideMove({ from: action.from, to: grade.id }, results, by);
    const ofNotes = action.kind === "undo" ? undosOf(folder.staffNotesOf(grade), action.ids) : [];
    if (ofNotes.length > 0)
      return [[grade.id, signed(ofNotes, grade.fingerprint, results.assignment, signature)]];
    return [[grade.id, decide(action, grade, folder.copyOf(grade), results, signature)]];
  });
  return { added: new Map(added), onItems: [] };
}

function decideItem(action: Asked<"item">, grades: Result[], deciding: Deciding): Decided {
  const { folder, results, by } = deciding;
  const signature = signatureOf(by);
  const { item, change } = itemChange(action, results.rubric, `item-${signature.action}`);
  const onItems = signedForClass(change ? [change] : [], deciding);
  const after = { ...results, rubric: withItems(results.rubric, onItems) };
  const added = (action.item === undefined ? grades : []).map((grade): [string, Decision[]] => {
    const had = grade.lines.find(({ id }) => id === action.line)?.items ?? [];
    const marking = { ...action, kind: "mark" as const, items: [...had.map(({ id }) => id), item] };
    return [grade.id, decide(marking, grade, folder.copyOf(grade), after, signature)];
  });
  return { added: new Map(added), onItems };
}

/** The later change holds, so it must be later even than one from a TA whose clock runs fast. */
function signedForClass(drafts: Unsigned[], { folder, results, by }: Deciding): Decision[] {
  const now = Math.max(Date.now(), ...folder.onItems.map(({ at }) => Date.parse(at) + 1));
  return signed(drafts, "", results.assignment, { ...signatureOf(by), now });
}

function undosOf(decisions: Decision[], ids: string[]): Unsigned[] {
  return decisions.flatMap(({ id }) => (ids.includes(id) ? { kind: "undo", undoes: id } : []));
}
