import type { CppClass, CppFunction } from "#grader/source/source";

/** How solve hands over its path. `letters` is a returned container of them. */
export type Handover = { by: "return" | "letters" | "parameter" } | { by: "member"; name: string };

export function handoverOf(
  { returns, parameters }: CppFunction,
  creatureClass: CppClass | undefined,
  members: CppFunction[],
): Handover | undefined {
  if (/^(string|char|auto)$/.test(returns.base)) return { by: "return" };
  if (/^(vector|list|deque)<(char|string)>$/.test(returns.base)) return { by: "letters" };
  if (parameters.some(({ type }) => type.base === "string" && type.indirection && !type.isConst))
    return { by: "parameter" };
  const getter = members.find(
    (each) => /path|route/i.test(each.name) && each.returns.base === "string" && each.parameters.length === 0,
  );
  if (getter) return { by: "member", name: `${getter.name}()` };
  const kept = creatureClass?.members.filter(({ type }) => type.base === "string" && !type.isConst) ?? [];
  const member = kept.length === 1 ? kept[0] : kept.find(({ name }) => /path|route/i.test(name));
  return member && { by: "member", name: member.name };
}

/** What solve did with a path, for a sentence. */
export function verbOf(handover: Handover | undefined): string {
  return handover?.by === "parameter" || handover?.by === "member" ? "stored" : "returned";
}
