import { LIMITS, refusalFor } from "../limits.ts";
import type { Item } from "../unpack/tree.ts";
import type { HandIn, Site } from "./site.ts";

const NAME =
  /^(?<head>.+?_.+?)_attempt_(?<day>\d{4}-\d\d-\d\d)-(?<time>\d\d-\d\d-\d\d)(?:_(?<file>.+)|\.txt)$/s;

interface Receipts {
  /** By `<Title>_<username>`. */
  people: Map<string, { name: string; username: string }>;
  /** What the student called each file, by its name in the download. */
  originals: Map<string, string>;
}

/** `<Title>_<username>_attempt_<time>_main.cpp`, with a receipt for each attempt. */
export const blackboard: Site = {
  owns: (item) => NAME.test(item.name),
  async read(items) {
    const { people, originals } = await readReceipts(items);
    const heads = items.map((item) => fieldsOf(item).head ?? "");
    const title = titleOf(heads, people);
    return items.map((item): HandIn => {
      const { head = "", day, time = "", file } = fieldsOf(item);
      const person = people.get(head);
      const id = person?.username ?? (head.startsWith(title) ? head.slice(title.length) : head);
      const submittedAt = `${day}T${time.replaceAll("-", ":")}`;
      // What was typed into the form is in the receipt, and is all there is of an attempt without files.
      const isAlone = !file && !items.some(({ name }) => name.startsWith(item.name.replace(/\.txt$/, "_")));
      const textEntry = isAlone ? { ...item, name: "text entry.txt" } : undefined;
      return {
        student: { id, ...(person && { name: person.name }), site: "blackboard", siteId: id, submittedAt },
        item: file ? { ...item, name: originals.get(item.name) ?? file } : textEntry,
      };
    });
  },
};

function fieldsOf(item: Item): Record<string, string | undefined> {
  return NAME.exec(item.name)?.groups ?? {};
}

async function readReceipts(items: Item[]): Promise<Receipts> {
  const receipts: Receipts = { people: new Map(), originals: new Map() };
  for (const item of items) {
    const { head = "", file } = fieldsOf(item);
    if (file || item.kind !== "file" || item.size > LIMITS.fileBytes) continue;
    const text = await item.read().then(String, (error) => refusalFor(error).message);
    const [, name, username] = /^\s*Name: (.+) \(([^()]+)\)\s*$/m.exec(text) ?? [];
    if (name && username && head.endsWith(`_${username}`)) receipts.people.set(head, { name, username });
    for (const [, original, stored] of text.matchAll(/Original filename: (.+)\r?\n[ \t]*Filename: (.+)/g)) {
      // A receipt also quotes the student's comment, which must not rename anyone else's files.
      if (original && stored?.startsWith(`${head}_attempt_`)) receipts.originals.set(stored, original);
    }
  }
  return receipts;
}

/** Title and user name may both hold underscores. Without a receipt, the title is what all names share. */
function titleOf(heads: string[], people: Receipts["people"]): string {
  for (const [head, { username }] of people) return head.slice(0, -username.length);
  let title = heads[0] ?? "";
  do title = title.slice(0, title.slice(0, -1).lastIndexOf("_") + 1);
  while (!heads.every((head) => head.startsWith(title)));
  return title;
}
