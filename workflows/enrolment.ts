import { compareText } from "#grader/model/file-names";
import type { Work } from "#grader/model/handed-in";
import { type Member, type Replaced, Version } from "#grader/model/record";
import { knownAs, type Student } from "#grader/model/submission";
import { fingerprintOf, NO_FILES } from "#grader/scoring/fingerprint";
import type { Arrival, Reading } from "./read-downloads.ts";

/** Who is in a class, and with which work, as downloads are read into it. */
export class Enrolment {
  /** Work that another download's has just replaced. Its score is yet to be filled in. */
  readonly displaced: [Replaced, Work][] = [];
  /** Those whose work stays, although a download holds other work of theirs, or no longer holds them. */
  readonly stayed = new Set<string>();
  private readonly byId: Map<string, Member>;

  constructor(members: Member[] = []) {
    this.byId = new Map(members.map((member) => [member.student.id, member]));
  }

  get members(): Member[] {
    return [...this.byId.values()].sort((a, b) => compareText(a.student.id, b.student.id));
  }

  /** `isNamed` is false for a download that was only remembered. `isChosen` makes its work count, as `--only` does. */
  async add({ path, isWhole, arrivals }: Reading, { isNamed = true, isChosen = false } = {}): Promise<void> {
    const bySiteId = new Map(this.members.map((member) => [siteKeyOf(member.student), member]));
    const absent = new Set(isWhole ? this.members.filter(({ listedIn }) => listedIn.includes(path)) : []);
    for (const arrival of arrivals) {
      const { student } = arrival;
      const known =
        this.byId.get(student.id) ?? (siteKeyOf(student) ? bySiteId.get(siteKeyOf(student)) : undefined);
      if (known) absent.delete(known);
      const member = known
        ? await this.after(known, arrival, isChosen)
        : { ...arrival, listedIn: [], replaced: [] };
      this.byId.set(member.student.id, { ...member, listedIn: [...new Set([...member.listedIn, path])] });
    }
    for (const member of absent) {
      const { id } = member.student;
      const rest = isNamed ? without(member, path) : member;
      if (rest.listedIn.length === 0) this.byId.delete(id);
      else this.byId.set(id, rest);
      if (rest.listedIn.length > 0 && rest.from.path === path) this.stayed.add(id);
    }
  }

  private async after(known: Member, arrival: Arrival, isChosen: boolean): Promise<Member> {
    const { path } = arrival.from;
    const isOwn = known.from.path === path;
    const member = { ...known, namesakes: isChosen ? undefined : namesakesBut(known, path) };
    const taken = { ...member, ...arrival, student: knownAs(known.student, arrival.student) };
    if (isSame(known, arrival)) return isOwn || isChosen || !known.listedIn.includes(path) ? taken : member;

    const isMeant = isChosen || (isOwn && known.from.until !== arrival.from.until);
    if (!isMeant && !isNewer(arrival, known)) {
      this.stayed.add(known.student.id);
      return { ...member, replaced: withReplaced(known.replaced, arrival) };
    }
    if (!isMeant && !isOwn && (await isNamesake(arrival, known)))
      return { ...member, namesakes: [...(member.namesakes ?? []), Version.parse(arrival)] };

    this.stayed.delete(known.student.id);
    const download = isOwn ? undefined : (known.upload.download ?? "an earlier run");
    const former = { hashes: known.hashes, submittedAt: known.student.submittedAt, download };
    if (!isOwn) this.displaced.push([former, { student: known.student, ...known.upload }]);
    return { ...taken, replaced: [...known.replaced.filter((each) => !isSame(each, arrival)), former] };
  }
}

/** Work is newer unless it is empty, was replaced before, or was handed in before other work of the student's. */
function isNewer(arrival: Arrival, { student, from, replaced }: Member): boolean {
  if (fingerprintOf(arrival.upload) === NO_FILES) return false;
  // Within their own download, a student may go back to what they had.
  const past = from.path === arrival.from.path ? replaced.filter(({ download }) => download) : replaced;
  const time = Date.parse(arrival.student.submittedAt ?? "");
  return (
    !past.some((each) => standsFor(each, arrival)) &&
    ![student, ...past].some(({ submittedAt = "" }) => time < Date.parse(submittedAt))
  );
}

function withReplaced(replaced: Replaced[], arrival: Arrival): Replaced[] {
  const { hashes, student } = arrival;
  const met = replaced.find((each) => standsFor(each, arrival));
  if (met) return replaced.map((each) => (each === met ? { ...met, hashes } : each));
  return [...replaced, { hashes, submittedAt: student.submittedAt }];
}

function standsFor(replaced: Replaced, arrival: Arrival): boolean {
  return replaced.hashes.length > 0
    ? isSame(replaced, arrival)
    : replaced.download === arrival.upload.download;
}

function isSame(a: { hashes: string[] }, b: { hashes: string[] }): boolean {
  return a.hashes.some((hash) => b.hashes.includes(hash));
}

/** A course site's id is one person's, but two folders may have one name. */
async function isNamesake(arrival: Arrival, known: Member): Promise<boolean> {
  if (arrival.student.siteId) return false;
  const [{ areDifferentPeople, authorWords }, { readSources }] = await Promise.all([
    import("#grader/source/authors"),
    import("#grader/source/source"),
  ]);
  const authorOf = async ({ upload }: Version): Promise<string[]> =>
    authorWords(await readSources(upload.sources));
  return areDifferentPeople(await authorOf(arrival), await authorOf(known));
}

/** A member whom the download at `path` no longer holds. If that was one of two people, the other has the id. */
function without(member: Member, path: string): Member {
  const listedIn = member.listedIn.filter((each) => each !== path);
  const [heir] = member.from.path === path ? (member.namesakes ?? []) : [];
  return { ...member, ...heir, listedIn, namesakes: namesakesBut(member, heir?.from.path ?? path) };
}

function namesakesBut({ namesakes = [] }: Member, path: string): Version[] | undefined {
  const others = namesakes.filter(({ from }) => from.path !== path);
  return others.length > 0 ? others : undefined;
}

/** These sites put the name in the id, and a student's name may change between two downloads. */
function siteKeyOf({ site, siteId }: Student): string | undefined {
  return siteId && (site === "canvas" || site === "moodle" || site === "brightspace")
    ? `${site} ${siteId}`
    : undefined;
}
