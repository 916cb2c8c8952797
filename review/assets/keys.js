const items = [...document.querySelectorAll("[data-open]:has(form)")];

function visit(item) {
  item.tabIndex = -1;
  item.focus({ preventScroll: true });
  item.scrollIntoView();
}

/** The next open item on this page, or else the next student who has one. */
function nextOpen() {
  const here = items.findIndex((item) => item.contains(document.activeElement));
  const link = document.querySelector("[data-key=n]");
  const next = items[here + 1] ?? (link?.pathname === location.pathname ? items[0] : undefined);
  if (next) visit(next);
  else link?.click();
}

function rule(verdict) {
  const item = document.activeElement.closest(".card, .checks > li, [data-open]");
  const choice = item?.querySelector(`[value=${verdict}]`);
  if (!choice) {
    // A decision to look at again has Confirm first and Undo last.
    [...(item?.querySelectorAll("[type=submit]") ?? [])].at(verdict === "pass" ? 0 : -1)?.focus();
    return;
  }
  choice.closest("details").open = true;
  choice.click();
  choice.form.elements.reason.focus();
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (key === "Escape") document.querySelector(".keys").open = false;
  if (
    target.matches("textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=file])")
  ) {
    if (key !== "Escape") return;
    const item = target.closest("[data-open], .card");
    if (item) visit(item);
    else target.blur();
    return;
  }
  const link = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  const step = { ArrowLeft: "back", ArrowRight: "on", d: "parts" }[key];
  const stepper = target.matches(".card") && target.querySelector(`[data-go=${step}]`);
  if (key === "n") nextOpen();
  else if (key === "p" || key === "f") rule(key === "p" ? "pass" : "fail");
  else if (link || stepper) (link || stepper).click();
  else return;
  event.preventDefault();
});

// A click makes a card the item that p and f act on.
for (const card of document.querySelectorAll(".card")) card.tabIndex = -1;

document.querySelector("[data-key=n]")?.addEventListener("click", (event) => {
  if (!event.isTrusted) return;
  event.preventDefault();
  setTimeout(nextOpen);
});
// Clicking that link must not take the focus, which is what tells where the round has got to.
document.querySelector("[data-key=n]")?.addEventListener("mousedown", (event) => event.preventDefault());
