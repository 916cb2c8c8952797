import { basename } from "node:path";
import type { Recipe } from "../model/rubric.ts";

export type Language = "c" | "c++";

/** A course that names gcc, and not g++, teaches C. */
export function languageOf({ compiler }: Pick<Recipe, "compiler">): Language {
  return /(^|-)g?cc(-[\d.]+)?$/.test(basename(compiler)) ? "c" : "c++";
}

/** The language and flags of one file. As in a shell, gcc reads a .cpp file as C++, and g++ reads a .c file so too. */
export function recipeFor(name: string, recipe: Recipe): { language: Language; flags: string[] } {
  const language = languageOf(recipe);
  if (language === "c++" || /\.[ch]$/i.test(name)) return { language, flags: recipe.flags };
  // A test in C++ of work in C: the other flags may be for C alone.
  return { language: "c++", flags: recipe.flags.filter((flag) => /^-[DUIgO]/.test(flag)) };
}
