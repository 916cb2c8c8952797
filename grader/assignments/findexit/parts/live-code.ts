import type { Syntax } from "#grader/source/syntax";

const ENDS_PROGRAM = /^(std::|::)?(_?exit|_Exit|abort)$/;

/** The nodes of a body, but for what stands after a `return` or an `exit`, or under a condition that is never met. */
export function liveIn(body: Syntax): Syntax[] {
  if (body.all("goto_statement").length > 0) return body.descendants();
  const ends = new Map<Syntax, number>();
  const isDead = ({ parent, role, start }: Syntax): boolean => {
    if (parent?.type !== "compound_statement")
      return role === "alternative"
        ? isAlways(true, parent)
        : role !== "condition" && isAlways(false, parent);
    if (!ends.has(parent)) ends.set(parent, parent.parts.find(leaves)?.end ?? parent.end);
    return start >= (ends.get(parent) ?? 0);
  };
  return body.descendants(isDead).filter((node) => !isDead(node));
}

/** True if the statement after this one is never reached. */
function leaves(statement: Syntax | undefined): boolean {
  switch (statement?.type) {
    case "return_statement":
      return true;
    case "expression_statement":
      return ENDS_PROGRAM.test(statement.parts[0]?.field("function")?.text ?? "");
    case "compound_statement":
    case "else_clause":
      return statement.parts.some(leaves);
    case "if_statement":
      return (
        leaves(statement.field("consequence")) &&
        (isAlways(true, statement) || leaves(statement.field("alternative")))
      );
    default:
      return false;
  }
}

function isAlways(value: boolean, statement: Syntax | undefined): boolean {
  const condition = /^(if|while)_statement$/.test(statement?.type ?? "") && statement?.field("condition");
  return !!condition && (value ? /^\(\s*(true|1)\s*\)$/ : /^\(\s*(false|0)\s*\)$/).test(condition.text);
}
