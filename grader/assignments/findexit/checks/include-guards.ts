import { isGenerated } from "#grader/source/generated";
import { isUnit } from "#grader/source/source";
import type { Syntax } from "#grader/source/syntax";
import { check } from "./check.ts";

export const includeGuards = check({
  needs: ["parts"],
  readsSyntax: true,
  *judge({ parts: { mazeClass, sources } }) {
    const headers = sources.filter((source) => !isUnit(source.name) && !isGenerated(source));
    const header = headers.find((source) => source.name === mazeClass?.place.file) ?? headers[0];
    if (!header) return yield { mistake: "no header", message: "There is no header file to guard." };
    if (header.root.all("preproc_call").some((node) => /^#\s*pragma\s+once\b/.test(node.text))) return;

    const file = header.name;
    const blocks = header.root.all("preproc_ifdef", "preproc_if").filter(testedMacro);
    const exposed = header.classes.find(
      ({ node }) => !blocks.some((block) => works(block) && encloses(block, node)),
    );
    if (blocks.some(works) && !exposed) return;
    const broken = blocks.find((block) => !works(block) && (!exposed || encloses(block, exposed.node)));
    if (broken) {
      const message = `The guard tests ${testedMacro(broken)} but never defines it, so it guards nothing.`;
      yield { mistake: "guard defines another name", message, file, line: broken.line };
    } else if (blocks.length > 0 && exposed) {
      yield {
        mistake: "class outside the guard",
        message: `The class ${exposed.name} stands outside the guard.`,
        ...exposed.place,
      };
    } else yield { mistake: "no guard", message: `${file} has no include guard.`, file, line: 1 };
  },
});

function works(block: Syntax): boolean {
  return block.all("preproc_def").some((node) => node.field("name")?.text === testedMacro(block));
}

function encloses(block: Syntax, node: Syntax): boolean {
  // A class without its semicolon can make the parser lose the #endif, which is no fault of the guard.
  const end = block.children.findLast((child) => child.type === "#endif" && child.end > child.start)?.start;
  return node.start > block.start && node.start < (end ?? Number.POSITIVE_INFINITY);
}

function testedMacro(block: Syntax): string | undefined {
  if (/^#\s*ifndef/.test(block.text)) return block.field("name")?.text;
  const condition = block.field("condition");
  return condition?.text.startsWith("!")
    ? condition.all("preproc_defined")[0]?.all("identifier")[0]?.text
    : undefined;
}
