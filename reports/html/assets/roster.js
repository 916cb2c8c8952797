const table = document.querySelector(".roster");
const rows = [...table.tBodies[0].rows];
const headings = [...table.tHead.rows[0].cells];
const search = document.querySelector(".search");
const field = search.querySelector("input");
const folds = [...document.querySelectorAll("main details[id]")];

// The page defines `fold`, which takes off letter case and accents.
const wordsOf = (text) =>
  fold(text)
    .replace(/['`]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const spaced = (text) => ` ${wordsOf(text).join(" ")}`;

const indexed = rows.map((row) => ({
  row,
  name: wordsOf(row.querySelector("a").textContent).join(""),
  shown: spaced([...row.querySelectorAll("th > *, td.words")].map((each) => each.textContent).join(" ")),
  unshown: JSON.parse(row.dataset.unshown).map((text) => ({ text, words: spaced(text) })),
  why: row.cells[0].appendChild(Object.assign(document.createElement("div"), { className: "quiet" })),
}));

// Text that a row does not show, such as an email address or a mistake, matches only whole or by two or more words.
// The row then shows what matched.
function filter() {
  const words = wordsOf(field.value);
  const phrase = spaced(field.value);
  for (const { row, name, shown, unshown, why } of indexed) {
    const isShown = words.every((word) => name.includes(word) || shown.includes(` ${word}`));
    const other =
      !isShown &&
      unshown.find((each) => (words.length > 1 ? each.words.includes(phrase) : each.words === phrase));
    row.hidden = !isShown && !other;
    why.textContent = other?.text ?? "";
  }
  search.querySelector("[role=status]").textContent =
    `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

function sort({ column, sign }) {
  for (const other of headings) other.removeAttribute("aria-sort");
  headings[column].setAttribute("aria-sort", sign === 1 ? "ascending" : "descending");
  const value = (row) => row.cells[column].dataset.value;
  table.tBodies[0].replaceChildren(...rows.toSorted((a, b) => sign * (value(a) - value(b))));
}

// A page opened from disk is loaded afresh on Back, so its history entry holds what was done to it.
const view = { ...history.state };
function remember(change) {
  history.replaceState(Object.assign(view, change), "");
}

for (const [column, heading] of headings.entries()) {
  const button = Object.assign(document.createElement("button"), { textContent: heading.textContent });
  button.addEventListener("click", () => {
    remember({ order: { column, sign: heading.getAttribute("aria-sort") === "ascending" ? -1 : 1 } });
    sort(view.order);
  });
  heading.replaceChildren(button);
}
field.addEventListener("input", () => {
  remember({ search: field.value });
  filter();
});
const rememberFolds = () => remember({ open: folds.filter(({ open }) => open).map(({ id }) => id) });
for (const each of folds) each.addEventListener("toggle", rememberFolds);
// A link within the page starts a new entry.
addEventListener("hashchange", () => remember({}));

search.hidden = false;
if (view.order) sort(view.order);
for (const each of folds) each.open ||= view.open?.includes(each.id);
field.value = view.search ?? "";
if (field.value) filter();
