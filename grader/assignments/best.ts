/** The candidate that passes the most telling tests; the tests come in that order. */
export function best<Item>(candidates: Item[], tests: ((item: Item) => boolean)[]): Item | undefined {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), candidates)[0];
}
