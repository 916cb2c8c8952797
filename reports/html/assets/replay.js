// Each replay arrives drawn at the step where the searches part; this makes it move.
for (const replay of document.querySelectorAll(".replay")) {
  const slider = replay.querySelector("input");
  const parts = Number(replay.dataset.parts);
  const firstNumber = Number(replay.dataset.first);
  const last = Number(slider.max);

  const show = (wanted) => {
    const step = Math.max(0, Math.min(last, wanted));
    const words = replay.querySelector(".steps tbody").rows[step].cells;
    slider.value = step;
    slider.setAttribute("aria-valuetext", `Step ${step + firstNumber} of ${last + firstNumber}`);
    replay.querySelector(".position span").textContent = step + firstNumber;
    replay.querySelector(".position strong").hidden = step !== parts;
    for (const mark of replay.querySelectorAll("[data-step]")) {
      mark.classList.toggle("unseen", Number(mark.dataset.step) > step);
    }
    for (const [index, side] of replay.querySelectorAll("figure").entries()) {
      const place = side.dataset.places.split(" ")[step];
      const cursor = side.querySelector(".cursor");
      cursor.classList.toggle("unseen", !place);
      if (place) cursor.setAttribute("transform", `translate(${place})`);
      side.querySelector(".says").textContent = words[index + 1].textContent;
    }
  };
  const go = (where) => {
    const now = slider.valueAsNumber;
    show({ back: now - 1, on: now + 1, first: 0, last, parts }[where]);
  };

  slider.addEventListener("input", () => show(slider.valueAsNumber));
  for (const button of replay.querySelectorAll("[data-go]")) {
    button.addEventListener("click", () => go(button.dataset.go));
  }
  replay.addEventListener("keydown", (event) => {
    const where = { ArrowLeft: "back", ArrowRight: "on", Home: "first", End: "last", d: "parts" }[event.key];
    if (!where || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(where);
  });
  // A click on the drawing gives it the keys.
  replay.tabIndex = -1;
  replay.querySelector(".buttons").hidden = false;
}
