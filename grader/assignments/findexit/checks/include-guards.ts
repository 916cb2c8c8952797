import { type Finding, fail, pass } from "#grader/model/finding";
import { isUnit } from "#grader/source/source";
import type { Syntax } from "#grader/source/syntax";
import type { Anatomy } from "../anatomy.ts";

export function includeGuards({ mazeClass, sources }: Anatomy): Finding {
  const headers = sources.filter((source) => !isUnit(source.name));
  const header = headers.find((source) => source.name === mazeClass?.place.file) ?? headers[0];
  if (!header) return fail({ mistake: "no header", message: "There is no header file to guard." });
  const directives = header.root.all("preproc_call");
  if (directives.some((node) => /^#\s*pragma\s+once\b/.test(node.text))) return pass();

  const place = { file: header.name, line: 1 };
  const block = header.root.all("preproc_ifdef", "preproc_if").find((node) => testedMacro(node));
  if (!block) return fail({ ...place, mistake: "no guard", message: `${header.name} has no include guard.` });
  const macro = testedMacro(block);
  if (!block.all("preproc_def").some((node) => node.field("name")?.text === macro)) {
    const message = `The guard tests ${macro} but never defines it, so it guards nothing.`;
    return fail({ ...place, line: block.line, mistake: "guard defines another name", message });
  }
  // A class without its semicolon can make the parser lose the #endif, which is no fault of the guard.
  const end =
    block.children.findLast((child) => child.type === "#endif" && child.end > child.start)?.start ?? Infinity;
  const outside = header.classes.find(({ node }) => node.start < block.start || node.start > end);
  if (!outside) return pass();
  return fail({
    ...outside.place,
    mistake: "class outside the guard",
    message: `The class ${outside.name} stands outside the guard.`,
  });
}

function testedMacro(block: Syntax): string | undefined {
  if (/^#\s*ifndef/.test(block.text)) return block.field("name")?.text;
  const condition = block.field("condition");
  return condition?.text.startsWith("!")
    ? condition.all("preproc_defined")[0]?.all("identifier")[0]?.text
    : undefined;
}
