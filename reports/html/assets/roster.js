const table = document.querySelector(".roster");
const rows = [...table.tBodies[0].rows];
const search = document.querySelector(".search");

// Accents are dropped, so that a name can be found from any keyboard.
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const texts = rows.map((row) => plain(`${row.cells[0].textContent} ${row.dataset.also}`));

function filter() {
  const words = plain(search.querySelector("input").value).split(/\s+/);
  for (const [index, row] of rows.entries()) row.hidden = !words.every((word) => texts[index].includes(word));
  const shown = rows.filter((row) => !row.hidden).length;
  search.querySelector("[role=status]").textContent = `${shown} of ${rows.length}`;
}

const names = new Intl.Collator(undefined, { numeric: true });

function sortBy(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign === 1 ? "ascending" : "descending");
  const compare = (a, b) =>
    a.dataset.value ? a.dataset.value - b.dataset.value : names.compare(a.textContent, b.textContent);
  const column = heading.cellIndex;
  table.tBodies[0].replaceChildren(
    ...rows.toSorted((a, b) => sign * compare(a.cells[column], b.cells[column])),
  );
}

for (const heading of table.tHead.rows[0].cells) {
  const button = Object.assign(document.createElement("button"), { textContent: heading.textContent });
  button.addEventListener("click", () => sortBy(heading));
  heading.replaceChildren(button);
}
search.addEventListener("input", filter);
search.hidden = false;
// Going back restores what was typed, but not the rows it hid.
addEventListener("pageshow", () => search.querySelector("input").value && filter());
