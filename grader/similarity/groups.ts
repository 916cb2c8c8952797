export type Link = readonly [number, number];

/** The groups of those that are linked, directly or through others, each in rising order. */
export function groupsOf(links: Link[]): number[][] {
  const linked = new Map<number, number[]>();
  for (const [a, b] of links.flatMap(([a, b]): Link[] => [
    [a, b],
    [b, a],
  ]))
    if (!linked.get(a)?.push(b)) linked.set(a, [b]);
  const groups: number[][] = [];
  for (const first of linked.keys()) {
    // A set's loop also visits what is added on the way.
    const group = new Set([first]);
    for (const member of group) {
      for (const other of linked.get(member) ?? []) group.add(other);
      linked.delete(member);
    }
    groups.push([...group].sort((a, b) => a - b));
  }
  return groups;
}
