import type { IncomingMessage } from "node:http";
import type { Result } from "#grader/model/results";
import { markedLines } from "#grader/model/rubric";
import { classPage, studentPage } from "#reports/html/pages";
import type { Answer } from "./client/protocol.ts";
import { classControls } from "./controls/class.tsx";
import { studentControls } from "./controls/student.tsx";
import { markingPage } from "./marking/page.tsx";
import { markOf, progressOf } from "./marking/progress.ts";
import { sheetOf, undoOf } from "./marking/sheet.tsx";
import { otherFile, type Served } from "./other-file.ts";
import type { Outlook } from "./outlook.ts";
import { readAction } from "./read-action.ts";
import { Refusal } from "./refusal.ts";
import { scriptAt } from "./scripts.ts";
import type { ReviewSession } from "./session.ts";
import { linkToSimilar, similarAt } from "./similar-pages.ts";

const NO_PAGE = "There is no such page. Start again from the class page.";

/** `files` is the address under which students' other files are served. */
export async function answer(
  request: IncomingMessage,
  path: string,
  session: ReviewSession,
  files: string,
): Promise<Served> {
  const isPost = request.method === "POST";
  if (isPost && path === "preview") return json(session.preview(await readAction(request)));
  if (isPost && path === "decisions") {
    await session.apply(await readAction(request));
    return html("Saved.");
  }
  const script = scriptAt(path);
  if (script) return script;
  const [, line, stem] = /^mark\/([^/]+?)(?:\.html|\/([^/]+)\.json)$/.exec(path) ?? [];
  if (line && !markedLines(session.outlook().folder.rubric).includes(line)) throw new Refusal(404, NO_PAGE);
  if (line && stem) {
    const decided = isPost ? await session.apply(await readAction(request), line) : undefined;
    const outlook = session.outlook();
    const grade = studentAt(stem, outlook);
    return json({
      sheet: sheetOf(grade, line, outlook, files),
      mark: markOf(grade, line),
      progress: progressOf(line, outlook, new URLSearchParams(request.url?.split("?")[1]).get("since") ?? ""),
      undo: decided ? undoOf(decided) : [],
    } satisfies Answer);
  }
  if (request.method !== "GET" && request.method !== "HEAD")
    throw new Refusal(405, "Pages can only be read.");
  const similar = similarAt(path, session.outlook());
  if (similar) return similar;
  const isClassPage = path === "" || path === "index.html";
  const outlook = await session.outlookForPage(isClassPage);
  const { results } = outlook;
  if (line) return html(markingPage(line, outlook, session.by));
  if (isClassPage) return html(classPage(results, classControls(outlook, session), linkToSimilar(outlook)));
  const grade = studentAt(/^students\/(.+)\.html$/.exec(path)?.[1], outlook);
  return html(studentPage(grade, results, studentControls(grade, outlook, session, files)));
}

/** Answers `<student>/<hash>/<any name>`. */
export function answerWithFile(path: string, outlook: Outlook): Served {
  const [stem, hash] = path.split("/");
  const grade = studentAt(stem, outlook);
  const file = grade.otherFiles?.find((each) => each.hash === hash);
  const bytes = file && outlook.otherFile(file.hash);
  if (!file || !bytes)
    throw new Refusal(404, "That file is not here. Have whoever graded commit the folder other-files/.");
  return otherFile(file.path, bytes, (text) => outlook.readable(grade, text));
}

function studentAt(stem: string | undefined, outlook: Outlook): Result {
  const grade = outlook.gradeAt(decoded(stem ?? ""));
  if (!grade) throw new Refusal(404, NO_PAGE);
  return grade;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function html(body: string): Served {
  return { headers: { "content-type": "text/html; charset=utf-8" }, body };
}

function json(value: unknown): Served {
  return { headers: { "content-type": "application/json; charset=utf-8" }, body: JSON.stringify(value) };
}
