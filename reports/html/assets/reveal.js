// A link may point into a folded part of the page, or at a line that shares another line's card.
function reveal() {
  const id = decodeURIComponent(location.hash.slice(1));
  const named = id === "open" ? document.querySelector("[data-open]") : document.getElementById(id);
  if (!named) return;
  const target = named.closest(".card") ?? named;
  for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details"))
    fold.open = true;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

addEventListener("hashchange", reveal);
if (performance.getEntriesByType("navigation")[0]?.type === "navigate") reveal();
