import type { SourceFile } from "#grader/model/submission";
import { isDeclaration } from "#grader/similarity/tokens";
import { CallGraph } from "#grader/source/calls";
import type { Solution } from "./corpus.ts";
import * as disguise from "./disguises.ts";
import { type Disguise, disguised, parsed } from "./edit.ts";
import type { Random } from "./random.ts";

const { renamed, reformatted, reordered, recommented, helperExtracted, deadCodeAdded, signed } = disguise;

const WHOLE_COPIES: Record<string, Disguise[]> = {
  "comments kept": [renamed],
  "most comments kept, new layout": [renamed, reformatted, disguise.thinned],
  "no comments": [renamed, disguise.uncommented],
  "new comments, layout and order": [renamed, reordered, recommented, reformatted],
  "also a helper and dead code": [
    helperExtracted,
    deadCodeAdded,
    renamed,
    reordered,
    recommented,
    reformatted,
  ],
};
export const WAYS = [...Object.keys(WHOLE_COPIES), "only the search"];

/** `host` is the copier's own work, into which a copied search goes. */
export async function copyOf(
  original: Solution,
  way: string,
  host: Solution,
  random: Random,
): Promise<Solution> {
  const steps = WHOLE_COPIES[way];
  const files = steps
    ? await disguised(original.files, [...steps, signed], random)
    : await disguised(host.files, [await withSearchOf(original.files), renamed, recommented], random);
  return { name: `${original.name}, ${way}`, files };
}

/** Puts the search of these files, with what it declares, in place of a solution's own. It need not build. */
async function withSearchOf(files: SourceFile[]): Promise<Disguise> {
  const sources = await parsed(files);
  const search = searchIn(new CallGraph(sources)).map(({ node }) => node);
  const used = new Set(search.flatMap((node) => node.descendants()).map(({ text }) => text));
  const needed = sources
    .flatMap(({ root }) => root.descendants(({ type }) => type === "function_definition"))
    .filter(({ type }) => /^((field_)?declaration|preproc_def|enum_specifier)$/.test(type))
    .filter((node) => node.descendants().some((leaf) => isDeclaration(leaf) && used.has(leaf.text)));
  const text = [...needed, ...search].map(({ text }) => `\n${text}\n`).join("");
  return (sources) => {
    const own = searchIn(new CallGraph(sources));
    return (source) =>
      own
        .filter((each) => each.source === source)
        .map((each) => ({ start: each.node.start, end: each.node.end, text: each === own[0] ? text : "" }));
  };
}

function searchIn(graph: CallGraph): CallGraph["definitions"] {
  const entries = graph.definitions.filter(({ name }) => /^(findexit|solve)$/i.test(name));
  const reached = entries.flatMap((entry) =>
    [...graph.reachedFrom(entry)].filter(({ owner }) => !owner || owner === entry.owner),
  );
  return [...new Set([...entries, ...reached])].filter(
    ({ name, node }) => !/^print$/i.test(name) && node.type === "function_definition",
  );
}
