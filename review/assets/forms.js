// Sends each form as JSON and reloads, so that the server alone works out what a decision does.
const toolbar = document.querySelector(".toolbar");
const placeKey = `place ${location.pathname}`;
let saving = false;

async function actionOf(form) {
  const action = JSON.parse(form.dataset.action);
  const fields = new FormData(form);
  for (const name of ["verdict", "reason", "text"]) if (fields.has(name)) action[name] = fields.get(name);
  for (const name of ["points", "candidate", "file", "line"])
    if (fields.get(name)) action[name] = Number(fields.get(name));
  if (action.kind === "verdict") action.lines ??= fields.getAll("lines");
  if (!form.querySelector("[type=file]")) return action;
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

async function send(route, action) {
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(action),
  };
  const response = await fetch(`${toolbar.dataset.root}/${route}`, request).catch(() => {
    throw new Error("Not saved: `grade review` does not answer. Start it again and open its new address.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** Shows the score that the form would give. A form that cannot be saved yet shows none. */
async function preview(form) {
  if (!form.elements.points) return {};
  const turn = Symbol();
  form.turn = turn;
  const action = { ...(await actionOf(form)), reason: "preview" };
  const isFilled = action.kind === "verdict" ? action.verdict : action.points;
  const answer = isFilled
    ? await send("preview", action).then(
        (response) => response.json(),
        () => ({}),
      )
    : {};
  if (form.turn === turn) form.querySelector("output").textContent = answer.says ?? "";
  return answer;
}

addEventListener("input", ({ target: { form, name } }) => {
  if (!form || name === "reason") return;
  form.asked = undefined;
  preview(form);
});

addEventListener("submit", async (event) => {
  event.preventDefault();
  if (saving) return;
  const form = event.target;
  const alert = form.querySelector("[role=alert]");
  saving = true;
  form.ariaBusy = "true";
  alert.textContent = "";
  toolbar.querySelector(".saved").textContent = "";
  try {
    const { question } = await preview(form);
    if (question && form.asked !== question) {
      form.asked = question;
      throw new Error(`Not saved yet. ${question} Save again if so.`);
    }
    const action = await actionOf(form);
    await send("decisions", action);
    form.dispatchEvent(new Event("saved", { bubbles: true }));
    sessionStorage.setItem(
      placeKey,
      action.kind === "line-comment"
        ? `file${action.file + 1}-${action.line}`
        : (form.closest("[id^=line-], .panel[id]:not(#files-to-judge)")?.id ?? ""),
    );
    history.replaceState(history.state, "", location.pathname);
    location.reload();
  } catch (error) {
    form.dispatchEvent(new Event("refused", { bubbles: true }));
    alert.textContent = error.message;
    saving = false;
    form.ariaBusy = null;
  }
});

for (const button of document.querySelectorAll("[data-ticks]")) {
  button.addEventListener("click", () => {
    const boxes = [...button.form.querySelectorAll("[name=lines]")];
    const checked = !boxes.every((box) => box.checked);
    for (const box of boxes) box.checked = checked;
    boxes[0].dispatchEvent(new Event("input", { bubbles: true }));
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
  const score = !document.querySelector(".unjudged") && document.querySelector(".score strong")?.textContent;
  toolbar.querySelector(".saved").textContent = score ? `✓ Saved. The score is ${score}.` : "✓ Saved.";
  const line = document.getElementById(place);
  history.scrollRestoration = "manual";
  if (line) unfold(line);
  (line ?? document.body).scrollIntoView();
  addEventListener("pagehide", () => {
    history.scrollRestoration = "auto";
  });
}
