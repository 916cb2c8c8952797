import type { IncomingMessage } from "node:http";
import { Action } from "#workflows/action";
import { Refusal } from "./refusal.ts";

export const MOST_MEGABYTES = 4;

export async function readAction(request: IncomingMessage): Promise<Action> {
  const { "content-type": type, "content-length": length } = request.headers;
  if (type !== "application/json") throw new Refusal(415, "Send the decision as application/json.");
  if (length === undefined) throw new Refusal(411, "Send the decision with a Content-Length.");
  if (Number(length) > MOST_MEGABYTES * 2 ** 20) {
    throw new Refusal(413, `That is over ${MOST_MEGABYTES} MB. Send only the C++ files.`);
  }
  const body = Buffer.concat(await request.toArray()).toString("utf8");
  const action = Action.safeParse(parseJson(body));
  if (action.success) return action.data;
  throw new Refusal(400, action.error.issues[0]?.message ?? "That is not a decision.");
}

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new Refusal(400, "The decision is not valid JSON.");
  }
}
