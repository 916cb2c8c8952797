document.querySelector("#print").addEventListener("click", () => print());

// A click on a match brings the other side's part level with it.
document.querySelector(".panes").addEventListener("click", (event) => {
  const match = event.target.closest("[data-match]")?.dataset.match;
  if (!match || !getSelection().isCollapsed) return;
  event.preventDefault();
  for (const line of document.querySelectorAll("[data-match]"))
    line.classList.toggle("chosen", line.dataset.match === match);
  const own = event.target.closest(".pane");
  const other = own.nextElementSibling ?? own.previousElementSibling;
  const top = (pane) => pane.querySelector(".chosen")?.getBoundingClientRect().top;
  if (top(other) !== undefined) other.scrollBy(0, top(other) - top(own));
});
