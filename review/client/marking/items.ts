import type { ListedItem, Progress } from "../protocol.ts";

const KEYS = [..."123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const STORED = `item keys ${location.pathname}`;

/** Every item that this tab has listed, in the order of their keys. One that is gone keeps its key from others. */
const order: string[] = JSON.parse(sessionStorage.getItem(STORED) ?? "[]");
/** The server's ids for the items that were written here. */
const savedIds = new Map<string, string>();
let merged = new Map<string, string>();
let saved: ListedItem[] = [];
let unsaved: ListedItem[] = [];

/** In the order of their keys. */
export function items(): ListedItem[] {
  return [...saved, ...unsaved].sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
}

export function keyOf(id: string): string | undefined {
  return KEYS[order.indexOf(id)];
}

/** The key of an item that was merged goes on working, for the item that stands for it. */
export function itemAt(key: string): ListedItem | undefined {
  const id = savedId(order[KEYS.indexOf(key)] ?? "");
  return items().find((item) => item.id === id);
}

/** What the server now calls an item. */
export function savedId(id: string): string {
  const made = savedIds.get(id) ?? id;
  return merged.get(made) ?? made;
}

/** Returns whether anything changed. `isGiven` tells whether any student has an item. */
export function updateItems(progress: Progress, isGiven: (id: string) => boolean): boolean {
  const before = JSON.stringify(saved);
  merged = new Map(Object.entries(progress.merged));
  saved = progress.items.filter(({ id, withdrawn }) => !withdrawn || isGiven(id));
  order.push(...saved.map(({ id }) => id).filter((id) => !order.includes(id)));
  sessionStorage.setItem(STORED, JSON.stringify(order));
  return JSON.stringify(saved) !== before;
}

/** Lists a new item under an id of this page's own, so that its key works before it is saved. */
export function addUnsaved(text: string, points: number): string {
  const id = `unsaved ${order.length}`;
  unsaved.push({ id, text, points });
  order.push(id);
  return id;
}

/** Hands an unsaved item's key to the item that the server made of it, if it made one. */
export function settleUnsaved(id: string, made?: string): void {
  unsaved = unsaved.filter((item) => item.id !== id);
  if (made === undefined) return;
  savedIds.set(id, made);
  order[order.indexOf(id)] = made;
}
