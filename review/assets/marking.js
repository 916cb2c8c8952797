// Marks one line for student after student. A key shows its effect at once, and the saves follow in order.
const { line } = document.querySelector(".marking").dataset;
const byId = (id) => document.getElementById(id);
const chooser = byId("student");
const status = document.querySelector(".saved");
const itemForm = byId("item");
const FRESH_MS = 5000;

const studentOf = (stem, name, isMarked) => ({ stem, name, isMarked, pending: 0, panes: {} });
const queue = [...chooser.options].map(({ value, dataset }) =>
  studentOf(value, dataset.name, "marked" in dataset),
);
const steps = [];
let [items, current, editing, fileInView] = [[]];
let [requests, keys] = [Promise.resolve(), Promise.resolve()];
let saving = 0;

// Talking to the server

async function ask(student, action) {
  const body = JSON.stringify({ ...action, students: [student.stem], seen: student.sheet?.seen });
  const post = action && { method: "POST", headers: { "content-type": "application/json" }, body };
  const response = await fetch(`${line}/${encodeURIComponent(student.stem)}.json`, post).catch(() => {
    throw new Error(
      `${action ? "Not saved: " : ""}\`grade review\` does not answer. Start it again and open its new address.`,
    );
  });
  if (!response.ok) throw new Error(await response.text());
  const sheet = await response.json();
  // A mark that someone else made meanwhile must refuse the TA's own, which was made without seeing it.
  if (action || student.pending === 0) Object.assign(student, { sheet, loadedAt: Date.now() });
  items = sheet.items;
  const marked = new Set(sheet.marked);
  for (const each of queue) each.isMarked = marked.has(each.stem);
  return sheet;
}

function inTurn(student, work) {
  requests = requests
    .then(work)
    .catch(({ message }) => complain(student, message))
    .finally(draw);
  return requests;
}

function load(student) {
  return inTurn(student, () => (Date.now() - student.loadedAt < FRESH_MS ? undefined : ask(student)));
}

/** Resolves to whether it was saved. */
async function save(student, action) {
  let isSaved = false;
  student.pending++;
  saving++;
  draw();
  await inTurn(student, async () => {
    try {
      const { undo } = await ask(student, action);
      if (undo.length > 0) steps.push({ student, undo });
      byId("trouble")
        .querySelector(`[href="${hashOf(student)}"]`)
        ?.parentElement.remove();
      isSaved = true;
    } finally {
      saving--;
      if (--student.pending === 0) student.shown = undefined;
      if (!isSaved) await ask(student).catch(() => {});
    }
  });
  return isSaved;
}

// Drawing

const make = (tag, fields, ...children) => {
  const element = Object.assign(document.createElement(tag), fields);
  element.append(...children);
  return element;
};
const hashOf = ({ stem }) => `#${encodeURIComponent(stem)}`;
const signed = (points) => (points === 0 ? "0" : `${points > 0 ? "−" : "+"}${Math.abs(points)}`);
const appliedTo = ({ shown, sheet }) => (shown === undefined ? sheet.applied : shown);
const isDone = (student) => (student.shown === undefined ? student.isMarked : student.shown !== null);

/** It stays until that student has been saved, since the TA may have moved on. */
function complain(student, message) {
  byId("trouble")
    .querySelector(`[href="${hashOf(student)}"]`)
    ?.parentElement.remove();
  const link = make("a", {}, student.name ?? student.stem);
  link.setAttribute("href", hashOf(student));
  byId("trouble").append(make("span", {}, link, `: ${message}`));
}

function draw() {
  const done = queue.filter(isDone).length;
  document.querySelector("progress").value = done;
  byId("progress").textContent = `${done} of ${queue.length} marked`;
  status.textContent =
    saving > 0 ? "Saving…" : steps.length > 0 && !byId("trouble").hasChildNodes() ? "✓ Saved" : "";
  for (const [index, student] of queue.entries()) {
    const text = `${isDone(student) ? "✓ " : ""}${student.name}`;
    if (chooser.options[index].text !== text) chooser.options[index].text = text;
  }
  if (!current?.sheet) return;
  const { sheet, stem, shown } = current;
  chooser.value = stem;
  byId("sheet").hidden = false;
  Object.assign(document.querySelector("h1 a"), {
    textContent: current.name ?? sheet.name,
    href: `../students/${encodeURIComponent(stem)}.html`,
  });
  byId("outcome").textContent = shown === undefined ? sheet.outcome : "Saving…";
  byId("outcome").className = isDone(current) ? "good" : "wait";
  byId("question").hidden = !sheet.question || shown !== undefined;
  byId("question").firstChild.textContent = sheet.question;
  byId("question").querySelector("button").hidden = !sheet.applied;
  document.querySelector("[data-key=u]").disabled = steps.length + saving === 0;
  drawItems(appliedTo(current));
  for (const name of ["commentForm", "facts", "code"]) drawPane(name);
}

function drawItems(applied) {
  const rows = [{ id: "", text: "Full marks" }, ...items];
  const list = byId("items");
  // Rows that stay keep the focus.
  const drawn = JSON.stringify(rows.map(({ id, text, points }) => [id, text, points]));
  if (list.drawn !== drawn) list.replaceChildren(...rows.map(rowOf));
  list.drawn = drawn;
  for (const [index, { id, students }] of rows.entries()) {
    list.children[index].querySelector("input").checked = id ? applied?.includes(id) : applied?.length === 0;
    list.children[index].querySelector(".quiet").textContent = students ? `×${students}` : "";
  }
}

function rowOf({ id, text, points }, index) {
  const box = make("input", { type: "checkbox", onchange: () => toggle(id) });
  const words = make("span", {}, ...(id ? [make("strong", {}, signed(points)), " "] : []), text);
  const edit = make(
    "button",
    { type: "button", ariaLabel: `Edit ${text}`, onclick: () => startEditing(id) },
    "Edit",
  );
  const label = make("label", {}, make(index < 10 ? "kbd" : "span", {}, index < 10 ? index : ""), box, words);
  return make("li", {}, label, make("span", { className: "quiet" }), ...(id ? [edit] : []));
}

/** Each student keeps their own elements, and with them whatever was typed there. */
function drawPane(name) {
  const { panes, sheet } = current;
  // A form's address changes with every mark, and is not the one that is sent.
  const drawn = sheet[name].replace(/&quot;seen&quot;:&quot;\w+/g, "");
  if (panes[name]?.drawn !== drawn) {
    // The form for a comment may be standing in the code.
    if (name === "code") panes.commentForm.append(...(panes.code?.querySelectorAll("form") ?? []));
    panes[name] = make("div", { innerHTML: sheet[name], drawn });
  }
  if (byId(name).firstChild !== panes[name]) byId(name).replaceChildren(panes[name]);
}

// What the TA does

const after = (student) => {
  const at = queue.indexOf(student);
  return [...queue.slice(at + 1), ...queue.slice(0, Math.max(0, at))];
};
const headings = () => [...byId("code").querySelectorAll("h2")];

async function show(student) {
  if (!student) return;
  const loaded = load(student);
  if (!student.sheet) await loaded;
  if (!student.sheet) return;
  current = student;
  history.replaceState(null, "", hashOf(student));
  draw();
  scrollTo(0, 0);
  headings()
    .find(({ textContent }) => textContent === fileInView)
    ?.parentElement.scrollIntoView();
  const next = [
    ...after(student)
      .filter((each) => !isDone(each))
      .slice(0, 2),
    ...after(student).slice(0, 1),
  ];
  for (const each of next) if (!each.sheet) load(each);
}

function mark(applied) {
  current.shown = applied;
  save(current, { kind: "mark", line, items: applied });
}

/** Taking away the last item leaves no mark, so that nobody gets full marks by a slip. */
async function toggle(id) {
  // A new item is known by its id only once it is saved.
  if (current.pending > 0 && current.shown === undefined) await requests;
  const had = appliedTo(current);
  if (!id) return mark(had?.length === 0 && isDone(current) ? null : []);
  const applied = had?.includes(id) ? had.filter((each) => each !== id) : [...(had ?? []), id];
  mark(applied.length > 0 ? applied : null);
}

async function undo() {
  await requests;
  const step = steps.pop();
  if (!step) return;
  await show(step.student);
  for (const action of step.undo) await save(step.student, action);
  if (saving === 0 && !byId("trouble").hasChildNodes()) status.textContent = "✓ Undone";
}

function nextUnmarked() {
  const next = after(current).find((each) => !isDone(each));
  if (!next) status.textContent = isDone(current) ? "✓ Everyone is marked" : "This is the last one";
  return show(next);
}

function nextFile() {
  const all = headings();
  const next =
    all[
      (Math.max(
        0,
        all.findIndex(({ textContent }) => textContent === fileInView),
      ) +
        1) %
        all.length
    ];
  fileInView = next?.textContent;
  next?.parentElement.scrollIntoView();
}

function startEditing(id) {
  editing = items.find((item) => item.id === id);
  const { text, points } = itemForm.elements;
  [text.value, points.value] = [editing.text, editing.points];
  labelItemForm(`Change it for all who have it (${editing.students})`, "Change");
  text.focus();
}

function labelItemForm(label, button) {
  itemForm.querySelector("span").textContent = label;
  itemForm.querySelector("[type=submit]").textContent = button;
  itemForm.querySelector("[type=reset]").hidden = !editing;
}

/** A change holds only the fields that were changed, so that another TA's change to the other one stands. */
function itemAction() {
  const [text, points] = [itemForm.elements.text.value, Number(itemForm.elements.points.value)];
  return {
    kind: "item",
    line,
    item: editing?.id,
    ...(text !== editing?.text && { text }),
    ...(points !== editing?.points && { points }),
  };
}

function formAction(form) {
  const fields = [...new FormData(form)].map(([name, value]) => [
    name,
    name === "text" ? value : Number(value),
  ]);
  return { ...JSON.parse(form.dataset.action), ...Object.fromEntries(fields) };
}

itemForm.addEventListener("reset", () => {
  editing = undefined;
  labelItemForm("New item", "Add");
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const [form, student] = [event.target, current];
  if (form.ariaBusy) return;
  const action = form === itemForm ? itemAction() : formAction(form);
  form.ariaBusy = "true";
  document.activeElement.blur();
  inOrder(async () => {
    const isSaved = await save(student, action);
    form.ariaBusy = null;
    if (!isSaved) return;
    form.reset();
    if (action.kind === "line-comment") student.panes.commentForm.append(form);
  });
});

const STEPS = {
  n: nextUnmarked,
  j: () => show(after(current)[0]),
  k: () => show(after(current).at(-1)),
  y: () => current.sheet.question && current.sheet.applied && mark(current.sheet.applied),
  u: undo,
  f: nextFile,
};
const FIELDS = { a: "#item [name=text]", s: ".staff-note", l: "[name=line]" };
const LINKS = { c: "[data-key=c]", p: "[data-key=p]", o: ".other-files a", "?": "[data-key='?']" };

/** A key that is pressed while a student is still loading waits for that student. */
function inOrder(step) {
  keys = keys.then(step).catch(reportError);
}

addEventListener("keydown", (event) => {
  const { target, altKey, ctrlKey, metaKey, repeat } = event;
  if (altKey || ctrlKey || metaKey) return;
  if (event.key === "Escape") {
    document.querySelector(".keys").open = false;
    if (editing) itemForm.reset();
    if (target.form?.closest(".code")) current.panes.commentForm.append(target.form);
    target.blur();
  }
  if (
    target.matches("select, input:not([type=checkbox])") ||
    (event.key === "Enter" && target.matches("a, button, summary"))
  )
    return;
  // On a French keyboard the digits need Shift.
  const key = event.key === "Enter" ? "n" : (/^Digit(\d)$/.exec(event.code)?.[1] ?? event.key);
  if (LINKS[event.key]) (/[o?]/.test(event.key) ? follow : leave)(document.querySelector(LINKS[event.key]));
  else if (!current) return;
  else if (FIELDS[key]) document.querySelector(FIELDS[key])?.focus();
  else if (STEPS[key]) inOrder(STEPS[key]);
  else if (/^\d$/.test(key))
    repeat || inOrder(() => (key === "0" || items[key - 1]) && toggle(items[key - 1]?.id));
  else return;
  event.preventDefault();
});

const follow = (link) => link?.click();
const leave = (link) => inOrder(() => requests.then(() => link.click()));

addEventListener("click", ({ target, detail }) => {
  const { key, undo: id } = target.closest("button")?.dataset ?? {};
  if (STEPS[key]) inOrder(STEPS[key]);
  if (id) save(current, { kind: "undo", ids: [id] });
  // After a click with the mouse, Enter must go on to the next student and not press the button again.
  if (detail > 0 && (key || id)) target.closest("button").blur();
});
chooser.addEventListener("change", () => {
  const student = queue[chooser.selectedIndex];
  chooser.blur();
  inOrder(() => show(student));
});
addEventListener("beforeunload", (event) => saving > 0 && event.preventDefault());

/** A student's own page may lead here from outside the TA's part. */
function showNamed() {
  const stem = decodeURIComponent(location.hash.slice(1));
  const named = stem && (queue.find((each) => each.stem === stem) ?? studentOf(stem));
  inOrder(() => show(named || (queue.find((each) => !isDone(each)) ?? queue[0])));
}
addEventListener("hashchange", showNamed);
showNamed();
