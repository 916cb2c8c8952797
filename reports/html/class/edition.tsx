import type { VNode } from "preact";
import type { Results } from "#grader/model/results";
import { SETTING_ADVICE, settingHints, stockNote } from "../../setting-hints.ts";
import { Notice } from "../notice.tsx";
import { pageOf } from "../words.ts";
import type { Namer } from "./names.ts";

/** Work that follows another edition of the handout than the rubric's. */
export function OtherEdition({ results, named }: { results: Results; named: Namer }): VNode {
  const hints = settingHints(results);
  const stock = results.students.filter(stockNote);
  return (
    <>
      {hints.length > 0 && (
        <Notice title="Most of the class follows other settings than the rubric" tone="wait">
          <ul>
            {hints.map((hint) => (
              <li>{hint}</li>
            ))}
          </ul>
          <p>{SETTING_ADVICE}</p>
        </Notice>
      )}
      {stock.length > 0 && (
        <Notice title="For staff: work that fits the stock handout" tone="wait">
          <ul>
            {stock.map((grade) => (
              <li>
                <a dir="auto" href={pageOf(grade)}>
                  {named(grade)}
                </a>{" "}
                {stockNote(grade)}.
              </li>
            ))}
          </ul>
          <p>This costs nothing by itself. The student may have read an earlier term's handout.</p>
        </Notice>
      )}
    </>
  );
}
