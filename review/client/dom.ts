/** An element that the server always puts on the page. */
export function find<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function all<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

export function field(form: HTMLFormElement, name: string): HTMLInputElement {
  return find(`[name=${name}]`, form);
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** True where a key writes text, and so is no shortcut. */
export function takesText(element: Element | null): boolean {
  return !!element?.matches(
    "textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=file])",
  );
}

export function unfold(element: Element): void {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
}

export function blur(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** The line of source whose number a click was on. Files count from 0. */
export function clickedLine({
  target,
  clientX,
}: MouseEvent): { row: Element; file: number; line: number } | undefined {
  if (!(target instanceof HTMLElement) || !target.matches(".code[id] > [data-n]")) return undefined;
  const gutter =
    target.getBoundingClientRect().left + Number.parseFloat(getComputedStyle(target).paddingLeft);
  const file = Number(target.parentElement?.id.replace("file", "")) - 1;
  return clientX > gutter ? undefined : { row: target, file, line: Number(target.dataset.n) };
}
