// Sends each form as JSON and reloads, so that the server alone works out what a decision does.
const toolbar = document.querySelector(".toolbar");
const placeKey = `place ${location.pathname}`;
let saving = false;

async function actionOf(form) {
  const action = JSON.parse(form.dataset.action);
  const fields = new FormData(form);
  for (const name of ["verdict", "reason", "text"]) if (fields.has(name)) action[name] = fields.get(name);
  for (const name of ["points", "candidate"]) if (fields.get(name)) action[name] = Number(fields.get(name));
  if (action.kind === "verdict") action.lines ??= fields.getAll("lines");
  if (action.kind !== "repair") return action;
  const keep = fields.getAll("keep");
  const edited = [...form.querySelectorAll("textarea")]
    .filter((area) => area.value !== area.defaultValue && keep.includes(area.ariaLabel))
    .map((area) => new File([area.value], area.ariaLabel));
  const files = [...edited, ...form.querySelector("[type=file]").files];
  const most = Number(toolbar.dataset.megabytes);
  if (files.reduce((bytes, file) => bytes + file.size, 0) * (4 / 3) > most * 2 ** 20) {
    throw new Error(`That is over ${most} MB to send. Choose only the C++ files.`);
  }
  return { ...action, keep, files: await Promise.all(files.map(encoded)) };
}

async function encoded(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

async function send(action) {
  const request = { method: "POST", headers: { "content-type": "application/json" } };
  const response = await fetch(toolbar.dataset.post, { ...request, body: JSON.stringify(action) }).catch(
    () => {
      throw new Error("Not saved: `grade review` does not answer. Start it again and open its new address.");
    },
  );
  if (!response.ok) throw new Error(await response.text());
}

addEventListener("submit", async (event) => {
  event.preventDefault();
  if (saving) return;
  const form = event.target;
  const alert = form.querySelector("[role=alert]");
  saving = true;
  form.ariaBusy = "true";
  alert.textContent = "";
  try {
    await send(await actionOf(form));
    sessionStorage.removeItem(form.dataset.draft);
    sessionStorage.setItem(placeKey, form.closest("[id^=line-], #decisions")?.id ?? "");
    history.replaceState(null, "", location.pathname);
    location.reload();
  } catch (error) {
    alert.textContent = error.message;
    saving = false;
    form.ariaBusy = null;
  }
});

// What is typed into any form outlives a reload.
const fieldsOf = (form) => [...form.querySelectorAll("[name]")];
const isTicked = (field) => field.type === "radio" || field.type === "checkbox";

addEventListener("input", ({ target: { form } }) => {
  if (!form) return;
  const values = fieldsOf(form).map((field) => (isTicked(field) ? field.checked : field.value));
  sessionStorage.setItem(form.dataset.draft, JSON.stringify(values));
});

for (const form of document.forms) {
  const values = JSON.parse(sessionStorage.getItem(form.dataset.draft));
  if (values?.length !== fieldsOf(form).length) continue;
  for (const [index, field] of fieldsOf(form).entries())
    field[isTicked(field) ? "checked" : "value"] = values[index];
  unfold(form);
}

for (const button of document.querySelectorAll("[data-ticks]")) {
  button.addEventListener("click", () => {
    const boxes = [...button.form.querySelectorAll("[name=lines]")];
    const checked = !boxes.every((box) => box.checked);
    for (const box of boxes) box.checked = checked;
  });
}

function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details"))
    fold.open = true;
}

// After a save, say so where the TA is looking, and go back to the line.
const place = sessionStorage.getItem(placeKey);
if (place !== null) {
  sessionStorage.removeItem(placeKey);
  const score = document.querySelector(".score strong")?.textContent;
  toolbar.querySelector(".saved").textContent = score ? `✓ Saved. The score is ${score}.` : "✓ Saved.";
  const line = document.getElementById(place);
  history.scrollRestoration = "manual";
  if (line) unfold(line);
  (line ?? document.body).scrollIntoView();
  addEventListener("pagehide", () => {
    history.scrollRestoration = "auto";
  });
}
