import { type HandIn, type Site, uploadedAs } from "./site.ts";

const NAME = /^(?<name>.*?)(?:_(?<participant>\d+))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$/s;

/**
 * `<Name>_<participant id>_assignsubmission_file`, as a folder or as a prefix. For a team, the name and the number
 * are the group's, and the default group has no number.
 */
export const moodle: Site = {
  owns: (item) => NAME.test(item.name),
  read: (items) =>
    items.map((item): HandIn => {
      const { name = "", participant, file } = NAME.exec(item.name)?.groups ?? {};
      const isBlind = !name || name === "Participant";
      return {
        student: {
          id: participant ? `${name}_${participant}` : name,
          ...(!isBlind && { name }),
          site: "moodle",
          ...(participant && { siteId: participant }),
        },
        ...uploadedAs(item, file),
      };
    }),
};
