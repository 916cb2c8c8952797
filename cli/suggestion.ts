/** The name that a word is the start of, or a slip of the keys for. */
export function suggestion(word: string, names: string[]): string | undefined {
  const typed = word.toLowerCase().slice(0, 40);
  // Two slips turn one word into another, as `import` into `export`, unless both start alike.
  const allowed = (name: string): number => (name.length > 4 && name[0] === typed[0] ? 2 : 1);
  return names
    .map((name) => ({ name, slips: slipsBetween(typed, name) }))
    .filter(({ name, slips }) => slips <= allowed(name) || (typed.length > 2 && name.startsWith(typed)))
    .sort((a, b) => a.slips - b.slips)[0]?.name;
}

/** Letters added, dropped, changed, or swapped with the next. */
function slipsBetween(a: string, b: string): number {
  const table: number[][] = [];
  const at = (i: number, j: number): number => (i < 0 || j < 0 ? Math.max(i, j) + 1 : (table[i]?.[j] ?? 0));
  for (let i = 0; i < a.length; i++) {
    const row: number[] = [];
    table.push(row);
    for (let j = 0; j < b.length; j++) {
      const changed = at(i - 1, j - 1) + Number(a[i] !== b[j]);
      const swapped = a[i] === b[j - 1] && a[i - 1] === b[j] ? at(i - 2, j - 2) + 1 : changed;
      row.push(Math.min(changed, swapped, at(i - 1, j) + 1, at(i, j - 1) + 1));
    }
  }
  return at(a.length - 1, b.length - 1);
}
