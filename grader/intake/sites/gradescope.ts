import { parse } from "yaml";
import * as z from "zod";
import { InputError } from "../../model/errors.ts";
import type { Item } from "../unpack/tree.ts";
import type { HandIn, Site } from "./site.ts";

export const METADATA = "submission_metadata.yml";

const text = z.string().trim().optional().catch(undefined);
const Metadata = z.record(
  z.string(),
  z.object({
    ":submitters": z.array(z.object({ ":name": text, ":sid": text, ":email": text })).catch([]),
    ":created_at": text,
    ":history": z.array(z.object({ ":created_at": text }).catch({})).catch([]),
  }),
);
type Metadata = z.infer<typeof Metadata>;

/** `submission_<id>/` folders, and a file that says whose they are. Each member of a group gets a row. */
export const gradescope: Site = {
  owns: ({ name }) => name === METADATA || /^submission_\d+$/.test(name),
  async read(items) {
    const metadata = await readMetadata(items.find((item) => item.name === METADATA));
    const folders = new Map(items.filter((item) => item.name !== METADATA).map((item) => [item.name, item]));
    return [...new Set([...folders.keys(), ...Object.keys(metadata)])].flatMap((key) => {
      const submitters = metadata[key]?.[":submitters"] ?? [];
      const submittedAt = isoTime(metadata[key]?.[":created_at"] ?? "");
      const history = (metadata[key]?.[":history"] ?? []).flatMap(
        (each) => isoTime(each[":created_at"] ?? "") ?? [],
      );
      return (submitters.length > 0 ? submitters : [{}]).map(
        ({ ":name": name, ":sid": siteId, ":email": email }): HandIn => ({
          student: {
            id: email || siteId || key,
            site: "gradescope",
            ...(name && { name }),
            ...(siteId && { siteId }),
            ...(email && { email }),
            ...(submittedAt && { submittedAt }),
          },
          item: folders.get(key),
          isWhole: true,
          history,
        }),
      );
    });
  },
};

async function readMetadata(item: Item | undefined): Promise<Metadata> {
  if (item?.kind !== "file") return {};
  // Ruby writes the mark for a document's end between submissions, yet they share one set of anchors.
  const yaml = String(await item.read()).replace(/^(\.\.\.|---)[ \t]*$/gm, "");
  try {
    // The failsafe schema keeps a student number's leading zeros.
    return Metadata.parse(parse(yaml, { schema: "failsafe", logLevel: "error", maxAliasCount: -1 }));
  } catch {
    throw new InputError(`${METADATA} is damaged. Export the submissions from Gradescope again.`);
  }
}

/** Ruby writes `2024-12-05 17:07:00.123456000 -08:00`. */
function isoTime(written: string): string | undefined {
  const [, day, time, zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.\d+)? ?(Z|[+-]\d\d:\d\d)?/.exec(written) ?? [];
  return day && `${day}T${time}${zone}`;
}
