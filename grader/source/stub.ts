import type { CppFunction } from "./source.ts";

const WORK =
  /^(call|assignment|update|binary|new|subscript)_expression$|^(if|for|for_range|while|do|switch)_statement$/;

/** True for a body that at most declares variables and returns one of them or a constant. */
export function isStub({ body }: CppFunction): boolean {
  return body !== undefined && !body.descendants().some((node) => WORK.test(node.type));
}
