// A click on a line's number brings the form for a comment to that line.
addEventListener("click", ({ target, clientX }) => {
  const form = document.querySelector("form:has(select[name=file])");
  if (!form || !target.matches(".code[id] > [data-n]")) return;
  const file = Number(target.parentElement.id.replace("file", "")) - 1;
  const gutter =
    target.getBoundingClientRect().left + Number.parseFloat(getComputedStyle(target).paddingLeft);
  // The files after those in the list are repaired copies.
  if (clientX > gutter || file >= form.elements.file.length) return;
  form.elements.file.value = file;
  form.elements.line.value = target.dataset.n;
  target.after(form);
  form.elements.text.focus();
});
