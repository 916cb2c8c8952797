import { CANVAS_SUFFIX } from "../file-names.ts";
import type { Item } from "../unpack/tree.ts";
import type { HandIn, Site } from "./site.ts";

const UPLOAD = String.raw`(?:(?<attachment>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$`;
const ANONYMOUS = new RegExp(`^(?<late>LATE_)?anon_(?<user>[A-Za-z0-9]+)_${UPLOAD}`, "s");
const NAMED = new RegExp(String.raw`^(?<name>.*?)_(?<late>LATE_|late_)?(?<user>\d+)_${UPLOAD}`, "s");

/** `surnamefirst_[LATE_]<user id>_<attachment id>_maze.cpp` */
export const canvas: Site = {
  owns: (item) => fieldsOf(item) !== undefined,
  read(items) {
    const newestFirst = items
      .map((item) => ({ item, fields: fieldsOf(item) ?? {} }))
      .sort((a, b) => Number(b.fields.attachment ?? 0) - Number(a.fields.attachment ?? 0));
    const copies = new Map<string, number>();
    return newestFirst.map(({ item, fields: { name, late, user, file, page } }): HandIn => {
      const id = `${name ?? "anon"}_${user}`;
      const uploaded = file ?? page ?? "";
      const key = `${id}/${uploaded.replace(CANVAS_SUFFIX, "").toLowerCase()}`;
      const age = copies.get(key) ?? 0;
      copies.set(key, age + 1);
      return {
        student: { id, ...(name && { name }), site: "canvas", siteId: user, late: late !== undefined },
        item: { ...item, name: uploaded },
        age,
      };
    });
  },
};

function fieldsOf({ name }: Item): Record<string, string | undefined> | undefined {
  return (ANONYMOUS.exec(name) ?? NAMED.exec(name))?.groups;
}
