/** Splits the members into groups, of those that are linked directly or through others. Order is kept. */
export function groupsOf(members: number[], isLinked: (a: number, b: number) => boolean): number[][] {
  const left = new Set(members);
  const groups: number[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const member of group) {
      for (const other of left) {
        if (!isLinked(member, other)) continue;
        left.delete(other);
        group.push(other);
      }
    }
    groups.push(group.sort((a, b) => a - b));
  }
  return groups;
}
