import { archiveStem, isArchive } from "#grader/model/file-names";
import type { Site } from "./site.ts";

/** A folder, git clone or archive for each student, named for them. */
export const plain: Site = {
  owns: (item) => item.kind !== "file" || isArchive(item.name),
  read(items) {
    const stems = items.map((item) => (item.kind === "folder" ? item.name : archiveStem(item.name)));
    return items.map((item, index) => {
      const stem = stems[index] ?? item.name;
      const isShared = stems.indexOf(stem) !== stems.lastIndexOf(stem);
      return { student: { id: isShared ? item.name : stem }, item, isWhole: true };
    });
  },
};
