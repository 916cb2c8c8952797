import { type HandIn, type Site, uploadedAs } from "./site.ts";

const DATE = String.raw`(?<date>\p{L}+\.? \d\d?|\d\d?\.? \p{L}+\.?),? (?<year>\d{4}),?`;
const TIME = String.raw`(?<hour>\d\d?)[:_.]?(?<minute>\d\d)(?:\s?(?<half>[ap])\.?m\.?)?`;
const NAME = new RegExp(
  String.raw`^(?<user>\d+)-\d+ - (?<name>.+?) ?- ${DATE} ${TIME}(?: ?\(\d+\))?(?: ?- (?<file>.+))?$`,
  "isu",
);
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/** `<user>-<folder> - <Name> - Dec 5, 2024 507 PM`, as a folder or as a prefix. */
export const brightspace: Site = {
  owns: (item) => NAME.test(item.name),
  read: (items) =>
    items.map((item): HandIn => {
      const fields = NAME.exec(item.name)?.groups ?? {};
      const { user, name, file } = fields;
      const submittedAt = timeOf(fields);
      return {
        student: {
          id: `${name}_${user}`,
          name,
          site: "brightspace",
          siteId: user,
          ...(submittedAt && { submittedAt }),
          folder: file ? item.name.slice(0, -file.length).replace(/ ?- $/, "") : item.name,
        },
        ...uploadedAs(item, file),
      };
    }),
};

/** Gives no time for a month in another language, so such attempts are not put in order. */
function timeOf({
  date = "",
  year,
  hour,
  minute,
  half,
}: Record<string, string | undefined>): string | undefined {
  const month = MONTHS.indexOf(/\p{L}{3}/u.exec(date)?.[0].toLowerCase() ?? "") + 1;
  if (month === 0) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  const two = (value: number): string => String(value).padStart(2, "0");
  return `${year}-${two(month)}-${two(Number(date.replace(/\D/g, "")))}T${two(hours)}:${minute}:00`;
}
