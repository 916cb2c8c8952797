import { z } from "zod";

export const Settings = z.strictObject({
  comparison: z.enum(["grids", "exact"]),
  wording: z.strictObject({
    heading: z.string(),
    cell: z.string().includes("{cell}", "must hold {cell}, which stands for the cell's symbol"),
    start: z.string(),
    exploring: z.string(),
    found: z.string().regex(/\p{L}/u, "must hold a word"),
    notFound: z.string().regex(/\p{L}/u, "must hold a word"),
  }),
});
export type Settings = z.infer<typeof Settings>;
