import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { HostError, InputError } from "#grader/model/errors";
import { admit } from "./admit.ts";
import type { Scope } from "./outlook.ts";
import { Refusal } from "./refusal.ts";
import { answer, answerWithFile } from "./routes.ts";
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

/** Serves the pages with controls. No address reaches a file that a student has named. */
export async function serve(
  options: { outDir: string; port: number; by: string } & Scope,
): Promise<ReviewServer> {
  const { outDir, port, by, ...scope } = options;
  const session = new ReviewSession(outDir, by, scope);
  await session.results();
  const key = randomBytes(18).toString("base64url");
  // A PDF can read its own address, so students' files have a key that opens nothing else.
  const filesKey = `files-${randomBytes(18).toString("base64url")}`;
  const server = createServer(async (request, response) => {
    try {
      const { headers, body } = request.url?.startsWith(`/${filesKey}/`)
        ? answerWithFile(admit(request, filesKey), session.outlook())
        : await answer(request, admit(request, key), session, `/${filesKey}`);
      response.writeHead(200, { ...HEADERS, ...headers }).end(body);
    } catch (error) {
      sendError(response, error);
    }
  });
  await listen(server, port);
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${key}/`,
    async close() {
      server.close();
      await session.close();
      server.closeAllConnections();
    },
  };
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
    send(response, error instanceof Refusal ? error.status : 400, error.message);
  } else if (error instanceof HostError) send(response, 500, error.message);
  else {
    console.error(error);
    send(response, 500, "The grader failed. The terminal of `grade review` says why.");
  }
}

function send(response: ServerResponse, status: number, body: string): void {
  response.writeHead(status, { ...HEADERS, "content-type": "text/plain; charset=utf-8" }).end(body);
}
