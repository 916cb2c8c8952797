import type { Definition } from "#grader/source/calls";
import { declaredIn, isInteger } from "#grader/source/declarator";
import type { Place, Source } from "#grader/source/source";
import type { Syntax } from "#grader/source/syntax";

/** A number, a flag, a pointer or an array of them, declared without a value. */
export interface Local {
  name: string;
  nameNode: Syntax;
  declaration: Syntax;
  source: Source;
  place: Place;
}

/** Where a value might be missing. Only running tells whether one is. */
export interface Gaps {
  /** Functions that must return a value, and whose last statement is no return. */
  openEnded: Definition[];
  locals: Local[];
}

export function gapsIn(definitions: Definition[]): Gaps {
  const functions = definitions.filter(
    ({ name, node }) => name !== "main" && !node.children.some(({ text }) => text === "constexpr"),
  );
  return { openEnded: functions.filter(isOpenEnded), locals: functions.flatMap(localsIn) };
}

function isOpenEnded({ returns, body }: Definition): boolean {
  const givesValue = !/^(void|auto|)$/.test(returns.base) || returns.indirection.includes("*");
  return givesValue && body.parts.at(-1)?.type !== "return_statement";
}

function localsIn({ body, source }: Definition): Local[] {
  return body
    .all("declaration")
    .filter(({ parent }) => /^(compound|case|for)_statement$/.test(parent?.type ?? ""))
    .filter(({ children }) => !children.some(({ type }) => type === "storage_class_specifier"))
    .flatMap((declaration) =>
      declaredIn(declaration).flatMap(({ name, nameNode, type, hasValue, signature }) => {
        const isPlain =
          isInteger({ ...type, bounds: [] }) ||
          /^(bool|char)$/.test(type.base) ||
          type.indirection.includes("*");
        if (!nameNode || !isPlain || hasValue || signature) return [];
        return { name, nameNode, declaration, source, place: { file: source.name, line: nameNode.line } };
      }),
    );
}
