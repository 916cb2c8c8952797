import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { HostError, InputError } from "#grader/model/errors";
import { classPage, studentPage } from "#reports/html/pages";
import { pageOf } from "#reports/html/words";
import { admit } from "./admit.ts";
import { classControls } from "./controls/class.tsx";
import { studentControls } from "./controls/student.tsx";
import { readAction } from "./read-action.ts";
import { Refusal } from "./refusal.ts";
import { ReviewSession } from "./session.ts";

export interface ReviewServer {
  /** Holds the key: whoever has it can read and change grades. */
  url: string;
  close(): Promise<void>;
}

const HEADERS = {
  "cache-control": "no-store",
  // The pages carry the rest of their policy themselves.
  "content-security-policy": "frame-ancestors 'none'",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

/** Serves the pages with controls. They are drawn from the results; no path ever reaches the disk. */
export async function serve(options: { outDir: string; port: number; by: string }): Promise<ReviewServer> {
  const { outDir, port, by } = options;
  const session = new ReviewSession(outDir, by);
  await session.results();
  const key = randomBytes(18).toString("base64url");
  const server = createServer(async (request, response) => {
    try {
      const path = admit(request, key);
      if (request.method === "POST" && path === "preview") {
        send(response, 200, "application/json", JSON.stringify(session.preview(await readAction(request))));
      } else send(response, 200, "text/html", await answer(request, path, session));
    } catch (error) {
      sendError(response, error);
    }
  });
  await listen(server, port);
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${key}/`,
    async close() {
      server.close();
      await session.idle();
      server.closeAllConnections();
    },
  };
}

async function answer(request: IncomingMessage, path: string, session: ReviewSession): Promise<string> {
  if (request.method === "POST" && path === "decisions") {
    await session.apply(await readAction(request));
    return session.unpublished
      ? `Saved, but the reports were not written again: ${session.unpublished}.`
      : "Saved.";
  }
  if (request.method !== "GET" && request.method !== "HEAD")
    throw new Refusal(405, "Pages can only be read.");
  const results = await session.results();
  if (path === "" || path === "index.html") return classPage(results, classControls(results, session));
  const grade = results.students.find((each) => decoded(pageOf(each)) === decoded(path));
  if (!grade) throw new Refusal(404, "There is no such page. Start again from the class page.");
  return studentPage(grade, results, studentControls(grade, results, session));
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (port === 0) throw new HostError(`Cannot listen on 127.0.0.1 (${code}).`);
    const why = code === "EADDRINUSE" ? "is in use" : `cannot be used (${code})`;
    throw new InputError(`Port ${port} ${why}. Choose another with --port, or leave it out.`);
  }
}

function sendError(response: ServerResponse, error: unknown): void {
  // A refused request's body is never read.
  response.setHeader("connection", "close");
  if (error instanceof InputError) {
    send(response, error instanceof Refusal ? error.status : 400, "text/plain", error.message);
  } else if (error instanceof HostError) send(response, 500, "text/plain", error.message);
  else {
    console.error(error);
    send(response, 500, "text/plain", "The grader failed. The terminal of `grade review` says why.");
  }
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { ...HEADERS, "content-type": `${type}; charset=utf-8` }).end(body);
}
