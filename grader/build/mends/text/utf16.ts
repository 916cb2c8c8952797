import { textOf } from "#grader/model/submission";
import type { Source } from "#grader/source/source";
import type { Mend } from "../mend.ts";

export function isUtf16({ text }: Source): boolean {
  return /^(\xff\xfe|\xfe\xff)/.test(text);
}

export const utf16: Mend = {
  says: "Saved as UTF-8 what was saved as UTF-16.",
  splices(source) {
    if (!isUtf16(source)) return [];
    const text = Buffer.from(textOf(Buffer.from(source.text, "latin1"))).toString("latin1");
    return [{ start: 0, end: source.text.length, text }];
  },
};
