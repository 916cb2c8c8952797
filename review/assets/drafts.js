// What is typed into any form outlives a reload, even one after which the form covers other students or lines.
const keyOf = (form) => `draft ${location.pathname} ${form.dataset.draft}`;
const refusedKey = `refused ${location.pathname}`;
const fieldsOf = (form) => [...form.querySelectorAll("[name]")];
const isTicked = (field) => field.type === "radio" || field.type === "checkbox";
const nameOf = (field) => (isTicked(field) ? `${field.name}=${field.value}` : field.name);

addEventListener("input", ({ target: { form } }) => {
  if (!form) return;
  const values = fieldsOf(form).map((field) => [
    nameOf(field),
    isTicked(field) ? field.checked : field.value,
  ]);
  sessionStorage.setItem(keyOf(form), JSON.stringify(Object.fromEntries(values)));
});
addEventListener("saved", ({ target }) => {
  sessionStorage.removeItem(keyOf(target));
  sessionStorage.removeItem(refusedKey);
});
addEventListener("refused", ({ target }) => sessionStorage.setItem(refusedKey, keyOf(target)));

for (const form of document.forms) {
  const values = JSON.parse(sessionStorage.getItem(keyOf(form)));
  if (!values) continue;
  for (const field of fieldsOf(form).filter((each) => nameOf(each) in values))
    field[isTicked(field) ? "checked" : "value"] = values[nameOf(field)];
  for (let fold = form.closest("details"); fold; fold = fold.parentElement.closest("details"))
    fold.open = true;
}

// Another TA's decision may have done away with the form whose save was refused.
const refused = sessionStorage.getItem(refusedKey);
if (refused && ![...document.forms].some((form) => keyOf(form) === refused)) {
  const values = Object.values(JSON.parse(sessionStorage.getItem(refused)) ?? {});
  const text = values.filter((value) => typeof value === "string" && value !== "").join("\n");
  if (text) {
    const notice = Object.assign(document.createElement("p"), { className: "panel written" });
    notice.textContent = `This was not saved, and its form is gone:\n${text}`;
    document.querySelector("main").prepend(notice);
  }
  for (const key of [refused, refusedKey]) sessionStorage.removeItem(key);
}
