/** The rules that are not names. */
export const CONSTRUCTS = ["global-variables", "goto", "loops"];

const NAME = /^(std::)?[A-Za-z_]\w*$/;
const HEADER = /^<[\w./+-]+>$|^[\w./+-]+\.h(pp)?$/;
/** These look like names, but are slips for a construct, or are keywords that name no type. */
const NO_NAME =
  /^(globals?(_?var\w*)?|loops?|gotos?|recursion|pointers|arrays|for|while|do|if|else|switch|case|break|continue|return|new|delete|try|catch|throw|class|struct|union|enum|template|typedef|using|namespace|static|const|extern|friend|virtual|operator|public|private|this|sizeof)$/i;

export function isHeader(rule: string): boolean {
  return HEADER.test(rule);
}

/** Why no program could ever break a rule, if none could. */
export function whyNever(rule: string, isInFunction: boolean): string | undefined {
  if (isInFunction && (rule === "global-variables" || isHeader(rule)))
    return `${rule} never stands inside a function; give it a line without \`in\``;
  if (CONSTRUCTS.includes(rule) || isHeader(rule) || (NAME.test(rule) && !NO_NAME.test(rule)))
    return undefined;
  return `"${rule}" can never match; give ${CONSTRUCTS.join(", ")}, or the bare name of a type, function or header`;
}
