/** How often each item comes. */
export function countsOf<Item>(lists: Iterable<Item>[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const list of lists) for (const item of list) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
