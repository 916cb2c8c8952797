import { CANVAS_SUFFIX } from "#grader/model/file-names";
import type { Attachment } from "../../model/submission.ts";
import { canvasName, canvasNames } from "./canvas-names.ts";
import type { HandIn, Site } from "./site.ts";

/** `surnamefirst_[LATE_]<user id>_<attachment id>_main.cpp` */
export const canvas: Site = {
  owns: (item) => canvasName(item.name) !== undefined,
  read(items) {
    const names = canvasNames(items.map(({ name }) => name));
    const newestFirst = items
      .map((item, index) => ({ item, fields: names[index] ?? {} }))
      .sort((a, b) => Number(b.fields.attachment ?? 0) - Number(a.fields.attachment ?? 0));
    const copies = new Map<string, number>();
    const uploads = new Map<string, Attachment[]>();
    return newestFirst.map(({ item, fields: { name, late, user, attachment, file, page } }): HandIn => {
      const id = `${name ?? "anon"}_${user}`;
      const uploaded = file ?? page ?? "";
      const key = `${id}/${uploaded.replace(CANVAS_SUFFIX, "").toLowerCase()}`;
      const age = copies.get(key) ?? 0;
      copies.set(key, age + 1);
      // A student's hand-ins share one list.
      const attachments = uploads.get(id) ?? [];
      uploads.set(id, attachments);
      if (attachment) attachments.push({ id: attachment, name: uploaded });
      return {
        student: { id, ...(name && { name }), site: "canvas", siteId: user, late: !!late, attachments },
        item: { ...item, name: uploaded },
        age,
      };
    });
  },
};
