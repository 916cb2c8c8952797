/** Gets from the review server or, with `action`, posts to it. A refusal is thrown in the server's words. */
export async function request(url: string, action?: object): Promise<Response> {
  const post = action && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(action),
  };
  const response = await fetch(url, post).catch(() => {
    const advice = "`grade review` does not answer. Start it again and open its new address.";
    throw new Error(action ? `Not saved: ${advice}` : advice);
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
