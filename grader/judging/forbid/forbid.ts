import { type Fault, type Finding, failEach, review } from "../../model/finding.ts";
import type { RubricLine } from "../../model/rubric.ts";
import type { Source } from "../../source/source.ts";
import type { Syntax } from "../../source/syntax.ts";
import { globalVariables } from "./global-variables.ts";
import { nameFinder } from "./names.ts";
import { isHeader } from "./rule.ts";
import { includesOf, keywordUses, type Use } from "./uses.ts";

const MOST_SHOWN = 50;

/** Judges a line with `forbid`. `isValid` says that the compiler took these files. */
export function forbid(
  line: Pick<RubricLine, "forbid" | "in">,
  sources: Source[],
  isValid: boolean,
): Finding {
  const scopes = sources.flatMap((source) => scopesIn(source, line.in).map((scope) => ({ source, scope })));
  if (scopes.length === 0) return review(`No definition of ${line.in ?? "anything"} was found to look in.`);
  const uses = (line.forbid ?? []).flatMap((rule) => {
    const find = finderOf(rule, sources);
    const needsScopes = rule === "global-variables" || line.in !== undefined;
    return scopes.flatMap(({ source, scope }) => {
      const isMisread = needsScopes && losesBraces(source);
      return find(scope, source).map((use) => ({
        ...use,
        rule,
        file: source.name,
        isUnsure: use.isUnsure || isMisread,
      }));
    });
  });
  const faultOf = ({ rule, what, macro, file, line: at }: (typeof uses)[number]): Fault => ({
    mistake: `uses ${rule}`,
    message: `${line.in ?? "The code"} uses ${what}${macro ? `, through the macro ${macro}` : ""}.`,
    file,
    line: at,
  });
  const faults = new Map(
    uses
      .filter(({ isUnsure }) => !isUnsure)
      .map(faultOf)
      .map((fault) => [JSON.stringify(fault), fault]),
  );
  if (faults.size > 0) {
    const finding = failEach([...faults.values()]);
    return { ...finding, evidence: finding.evidence.slice(0, MOST_SHOWN) };
  }
  const [unsure] = uses;
  if (unsure) {
    const why = `This may be ${unsure.what}, but the name is also the program's own, or the code around it could not be read.`;
    return review(why, { file: unsure.file, line: unsure.line });
  }
  const unread = isValid ? undefined : sources.find(({ root }) => !root.isWellFormed);
  return unread
    ? review(`${unread.name} does not parse, so nothing can be ruled out.`, { file: unread.name })
    : failEach([]);
}

function finderOf(rule: string, sources: Source[]): (scope: Syntax, source: Source) => Use[] {
  if (rule === "global-variables") return (_, source) => globalVariables(source, sources);
  if (rule === "goto" || rule === "loops") return (scope) => keywordUses(rule, scope, sources);
  const named = isHeader(rule) ? () => [] : nameFinder(rule, sources);
  return (scope, source) => [...(scope === source.root ? includesOf(rule, source) : []), ...named(scope)];
}

/** A function under another letter case has paid for that elsewhere. */
function scopesIn({ root, functions }: Source, within?: string): Syntax[] {
  if (within === undefined) return [root];
  const wanted = within.toLowerCase();
  return functions
    .filter(
      ({ name, owner, body }) =>
        body && [name, `${owner}::${name}`].some((each) => each.toLowerCase() === wanted),
    )
    .map(({ node }) => node);
}

/** Where the parser skipped a brace or made one up, it cannot tell what stands inside a function. */
function losesBraces({ root }: Source): boolean {
  return root.all("{", "}").some(({ parent, start, end }) => parent?.type === "ERROR" || start === end);
}
