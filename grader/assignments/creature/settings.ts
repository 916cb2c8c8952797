import { z } from "zod";
import { readOrder } from "#reference/creature/solve";

export const Settings = z.strictObject({
  order: z
    .string()
    .refine(readOrder, "must hold each of N, E, S and W once, such as NESW")
    .nullable()
    .transform((text) => (text === null ? undefined : readOrder(text))),
  noRoute: z
    .string()
    .nullable()
    .transform((text) => text ?? undefined),
});
export type Settings = z.infer<typeof Settings>;
