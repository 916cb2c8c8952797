import { all, find } from "../dom.ts";

export type Action = Record<string, unknown>;

/** What a form asks for: its `data-action`, with the fields added. */
export async function actionOf(form: HTMLFormElement): Promise<Action> {
  const action: Action = JSON.parse(form.dataset.action ?? "{}");
  const fields = new FormData(form);
  for (const name of ["verdict", "reason", "text"]) if (fields.has(name)) action[name] = fields.get(name);
  for (const name of ["points", "candidate", "file", "line"])
    if (fields.get(name)) action[name] = Number(fields.get(name));
  if (action.kind === "verdict") action.lines ??= fields.getAll("lines");
  const upload = form.querySelector<HTMLInputElement>("[type=file]");
  if (!upload) return action;
  const keep = fields.getAll("keep");
  const edited = all<HTMLTextAreaElement>("textarea", form)
    .filter(({ value, defaultValue, ariaLabel }) => value !== defaultValue && keep.includes(ariaLabel ?? ""))
    .map(({ value, ariaLabel }) => new File([value], ariaLabel ?? ""));
  const files = [...edited, ...(upload.files ?? [])];
  const most = Number(find(".toolbar").dataset.megabytes);
  if (files.reduce((bytes, file) => bytes + file.size, 0) * (4 / 3) > most * 2 ** 20)
    throw new Error(`That is over ${most} MB to send. Choose only the C++ files.`);
  return { ...action, keep, files: await Promise.all(files.map(encoded)) };
}

async function encoded(file: File): Promise<{ name: string; base64: string }> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}
