const UPLOAD = String.raw`(?:(?<attachment>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$`;
const ANONYMOUS = new RegExp(`^(?<late>LATE_)?anon_(?<user>[A-Za-z0-9]+)_${UPLOAD}`, "s");
const NAMED = new RegExp(String.raw`^(?<name>.*?)_(?<late>LATE_|late_)?(?<user>\d+)_${UPLOAD}`, "s");
const AFTER_GROUP = new RegExp(`^${UPLOAD}`, "s");

/** The parts of a file's name in a Canvas download. A text entry or a link has a `page` and no `attachment`. */
export type CanvasName = Partial<Record<"name" | "late" | "user" | "attachment" | "file" | "page", string>>;

/** Takes the first number for the user's. */
export function canvasName(text: string): CanvasName | undefined {
  return (ANONYMOUS.exec(text) ?? NAMED.exec(text))?.groups;
}

/**
 * Reads all of a download's names. In `team_1_4101_9001_main.cpp` the first number ends a group's name, while in
 * `lee_4101_9001_5_main.cpp` the last one starts the student's file name. The other files tell which it is.
 */
export function canvasNames(texts: string[]): CanvasName[] {
  const names = texts.map((text) => canvasName(text) ?? {});
  const secondNumbers = new Map<string, CanvasName["attachment"][]>();
  const keyOf = ({ name, user }: CanvasName): string => `${name}_${user}`;
  for (const each of names) {
    if (!secondNumbers.get(keyOf(each))?.push(each.attachment))
      secondNumbers.set(keyOf(each), [each.attachment]);
  }
  const certain = names.map((own) => {
    const group = asGroup(own);
    const numbers = secondNumbers.get(keyOf(own)) ?? [];
    // A user id is the same for each of a student's files, and an attachment id differs.
    if (group && numbers.length === 1) return undefined;
    return group && numbers.every((number) => number === own.attachment) ? group : own;
  });
  const ids = certain.flatMap((each) => (each?.attachment ? Number(each.attachment) : []));
  const usualId = ids.sort((a, b) => a - b)[ids.length >> 1];
  return names.map((own, index) => certain[index] ?? likelier(own, usualId));
}

function asGroup({ name, late, user, attachment, file = "" }: CanvasName): CanvasName | undefined {
  const upload = AFTER_GROUP.exec(file)?.groups;
  return name === undefined || late || !upload
    ? undefined
    : { ...upload, name: `${name}_${user}`, user: attachment };
}

/** Canvas counts its attachments up, so those of one assignment have ids of about one size. */
function likelier(own: CanvasName, usualId: number | undefined): CanvasName {
  const group = asGroup(own) ?? own;
  const distance = ({ attachment }: CanvasName): number => Math.abs(Number(attachment) - (usualId ?? 0));
  if (usualId !== undefined && group.attachment) return distance(group) < distance(own) ? group : own;
  // With nothing to compare, a group's number is shorter than both ids, which a file's number need not be.
  const ids = [group.user, group.attachment].flatMap((id) => id ?? []);
  const digits = own.user?.length ?? 0;
  return digits <= 3 && ids.every((id) => id.length > digits) ? group : own;
}
