import { styleText } from "node:util";

export type Paint = (style: "bold" | "dim" | "red" | "green" | "yellow", text: string) => string;

export const noPaint: Paint = (_, text) => text;

/** Colours only for a terminal that has them, and whose user has not set NO_COLOR. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  return stream.isTTY && stream.hasColors() ? (style, text) => styleText(style, text) : noPaint;
}
