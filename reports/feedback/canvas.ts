import { isArchive, originalName, safeName } from "#grader/intake/file-names";
import type { Result, Results } from "#grader/model/results";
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
  return {
    title: "Canvas",
    parcelFor: (grade) => parcelFor(grade, results),
    steps: (path) => [
      `In the Canvas assignment, choose "Re-Upload Submissions", and give ${path}. It sets no grade. Upload it only ` +
        "once, since each upload adds a comment; for a student who comes later, export with --only ID.",
    ],
  };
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
