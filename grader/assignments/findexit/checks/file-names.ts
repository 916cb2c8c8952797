import { check } from "./check.ts";

export const fileNames = check({
  needs: ["handedIn"],
  lists: 4,
  *judge({ handedIn: { names } }, { files }) {
    for (const required of [files.driver, files.header, files.source, "makefile"]) {
      const name = names.includes(required)
        ? required
        : names.find((each) => each.toLowerCase() === required.toLowerCase());
      if (!name) yield { mistake: `no ${required}`, message: `No file named ${required} was handed in.` };
      else if (name !== required && name !== "Makefile")
        yield {
          note: {
            message: `${name} should be named ${required}; Linux tells the two apart.`,
            strict: "file-name-case",
          },
        };
    }
  },
});
