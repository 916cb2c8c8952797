import { isArchive, originalName, safeName } from "#grader/model/file-names";
import { isWaiting, type Result, type Results } from "#grader/model/results";
import { type Attachment, isAnonymous, type SourceFile } from "#grader/model/submission";
import { archiveNamed, zipped } from "./archives.ts";
import { commentedSources } from "./commented-sources.ts";
import { ownFiles } from "./remarks.ts";
import {
  OLD_RESULTS,
  PAGE,
  type Parcel,
  pageFor,
  type Recipients,
  type Route,
  undeliverable,
} from "./route.ts";

/** Canvas gives a student each file under the name of their own upload, so it has to be of that kind. */
export function canvas({ results }: Recipients): Route {
  const owners = new Map<string, Result[]>();
  for (const grade of results.students) {
    for (const { id } of grade.attachments ?? []) if (!owners.get(id)?.push(grade)) owners.set(id, [grade]);
  }
  const posted = new Set<string>();
  return {
    title: "Canvas",
    async parcelFor(grade) {
      // Where a group is graded individually, its members have the same attachments.
      const group = [...new Set(grade.attachments?.flatMap(({ id }) => owners.get(id) ?? []))];
      if (group.length < 2) return parcelFor(grade, results);
      if (posted.has(grade.id)) return { entries: [], isSent: true };
      const parcel = await groupParcelFor(grade, group, results);
      if (parcel.entries.length > 0) for (const { id } of group) posted.add(id);
      return parcel;
    },
    steps: (path) => [
      `In the Canvas assignment, choose "Re-Upload Submissions", and give ${path}. It sets no grade. Upload it only ` +
        "once, since each upload adds a comment; for a student who comes later, export with --only ID.",
    ],
  };
}

/** Canvas posts each file to the whole group, so one goes only if it says the same for every member. */
async function groupParcelFor(grade: Result, group: Result[], results: Results): Promise<Parcel> {
  const refusal = "Canvas would post it to the whole group, in which";
  if (group.some(isWaiting)) return undeliverable(`${refusal} someone waits for a TA`);
  const unnamed = (member: Result): Promise<Parcel> =>
    parcelFor({ ...member, id: isAnonymous(member) ? "anon_group" : "group", name: undefined }, results);
  const contentsOf = ({ entries }: Parcel): Buffer => Buffer.concat(entries.map(({ bytes }) => bytes));
  const own = await unnamed(grade);
  for (const member of group) {
    if (!contentsOf(await unnamed(member)).equals(contentsOf(own)))
      return undeliverable(`${refusal} the members' feedback differs`);
  }
  return own;
}

async function parcelFor(grade: Result, results: Results): Promise<Parcel> {
  const { attachments } = grade;
  if (grade.site !== "canvas") return undeliverable("not from the Canvas download");
  if (!attachments) return undeliverable(OLD_RESULTS);
  const uploads = new Map<SourceFile, Attachment>();
  for (const source of ownFiles(grade)) {
    // The name alone fits where a TA or a folder of extensions supplied the file.
    const upload =
      attachments.find(({ name }) => name === source.path) ??
      attachments.find(({ name }) => originalName(name).toLowerCase() === source.name.toLowerCase());
    if (upload && ![...uploads.values()].includes(upload)) uploads.set(source, upload);
  }
  const archives = attachments.filter(({ name }) => isArchive(originalName(name)));
  const archive =
    archives.find(({ name }) => ownFiles(grade).some(({ path }) => path.startsWith(`${name}/`))) ??
    (uploads.size === 0 ? archives[0] : undefined);
  if (archive) return pageIn(archive, grade, results);
  if (uploads.size === 0) {
    const names = attachments.map(({ name }) => name).join(" or ");
    return undeliverable(
      names
        ? `Canvas would rename the feedback to ${names}`
        : "Canvas returns no file for a text entry or a link",
    );
  }
  const commented = commentedSources(grade, results.rubric, [...uploads.keys()]);
  const entries = [...uploads].flatMap(([source, upload]) => {
    const bytes = commented.get(source);
    return bytes ? { path: nameFor(grade, upload), bytes } : [];
  });
  return { entries };
}

async function pageIn(archive: Attachment, grade: Result, results: Results): Promise<Parcel> {
  const [path, page] = [nameFor(grade, archive), { path: PAGE, bytes: pageFor(grade, results) }];
  const bytes = await archiveNamed(originalName(archive.name), page);
  if (bytes) return { entries: [{ path, bytes }] };
  const caveat = `gets a zip under the name ${archive.name}, and may have to rename it`;
  return { entries: [{ path, bytes: await zipped([page]) }], caveat };
}

/** Canvas splits the name at underscores and looks for numbers, so only the two ids may be parts of that kind. */
function nameFor(grade: Result, { id, name }: Attachment): string {
  const part = (text: string): string => safeName(text).replace(/[_:]/g, "-");
  const who = isAnonymous(grade) ? "anon" : part(grade.name ?? "").replace(/^(\d*|anon)$/, "student$1");
  return `${who}_${grade.siteId}_${id}_feedback-${part(name)}`;
}
