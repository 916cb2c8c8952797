import { holds, type MacroValue } from "./condition.ts";
import { type Directive, fileKey, includedBy, macroOf } from "./directives.ts";

export interface Span {
  start: number;
  end: number;
}

/** What the preprocessor knows from outside the file that it reads. */
export interface Surroundings {
  /** A macro as it is before the file's first line. */
  given(name: string): MacroValue;
  /** The directives of each of the student's files, by `fileKey`. */
  files: Map<string, Directive[]>;
}

/** An #if, with its #elif and #else branches so far. */
interface Block {
  directives: Directive[];
  /** Whether the branch that is open is compiled, and whether any branch so far is. */
  isOn: boolean | undefined;
  wasOn: boolean | undefined;
  /** Its directives stay for the parser: it may be a guard, or a condition is not known. */
  isKept: boolean;
  /** How many definitions had been read when the branch opened. */
  changesBefore: number;
}

/** The branches that are known to be off, and the directives that chose between them. */
export function deadSpans(name: string, own: Directive[], { given, files }: Surroundings): Span[] {
  const macros = new Map<string, MacroValue>();
  const changes: string[] = [];
  const seen = new Set([fileKey(name)]);
  const macro = (name: string): MacroValue => (macros.has(name) ? macros.get(name) : given(name));

  function obey(directive: Directive): void {
    const included = includedBy(directive);
    if (included && !seen.has(included)) {
      seen.add(included);
      read(files.get(included) ?? []);
    } else if (directive.keyword === "define" || directive.keyword === "undef") {
      const name = macroOf(directive);
      macros.set(name, directive.keyword === "define" && directive.rest.slice(name.length).trim());
      changes.push(name);
    }
  }

  function openBranch(block: Block, directive: Directive, isGuard: boolean): void {
    const value = block.wasOn ? false : holds(directive, macro);
    // A faulty guard would hide the whole class, which has to be judged all the same.
    const isUnsure = value === undefined || (isGuard && !value) || (value && block.wasOn === undefined);
    block.isOn = isUnsure ? undefined : value;
    if (block.isOn !== false) block.wasOn = isUnsure && !value ? undefined : true;
    block.isKept ||= isUnsure || isGuard;
    block.changesBefore = changes.length;
    block.directives.push(directive);
  }

  function read(directives: Directive[]): Span[] {
    const spans: Span[] = [];
    const open: Block[] = [];
    let deadDepth = 0;
    for (const [index, directive] of directives.entries()) {
      const { keyword } = directive;
      const block = open.at(-1);
      const opens = ["if", "ifdef", "ifndef"].includes(keyword);
      if (block?.isOn === false && (opens || deadDepth > 0)) {
        deadDepth += Number(opens) - Number(keyword === "endif");
      } else if (opens) {
        const fresh: Block = { directives: [], isOn: false, wasOn: false, isKept: false, changesBefore: 0 };
        open.push(fresh);
        openBranch(fresh, directive, directives === own && looksLikeGuard(directives, index));
      } else if (block && ["elif", "else", "endif"].includes(keyword)) {
        if (block.isOn === false)
          spans.push({ start: block.directives.at(-1)?.end ?? 0, end: directive.start });
        if (block.isOn === undefined)
          for (const name of changes.splice(block.changesBefore)) macros.set(name, undefined);
        if (keyword !== "endif") openBranch(block, directive, false);
        else {
          open.pop();
          const [first, second] = block.directives;
          const mayGuard = first && !second && block.isOn && asksIfUndefined(first);
          if (!block.isKept && !mayGuard)
            for (const each of [...block.directives, directive]) spans.push(each);
        }
      } else if (block?.isOn !== false) obey(directive);
    }
    return spans;
  }

  return read(own);
}

function asksIfUndefined({ keyword, rest }: Directive): boolean {
  return keyword === "ifndef" || /^[(\s]*!\s*defined\b/.test(rest);
}

/** Also a guard with #ifdef for #ifndef, or with its two lines swapped. */
function looksLikeGuard(directives: Directive[], index: number): boolean {
  const [before, own, after] = [-1, 0, 1].map((offset) => directives[index + offset]);
  if (!own) return false;
  const defines = (other?: Directive): boolean => other?.keyword === "define" && other.rest === macroOf(own);
  return (
    defines(after) ||
    (index === 1 && asksIfUndefined(own) && defines(before) && before?.end === own.start - 1)
  );
}
