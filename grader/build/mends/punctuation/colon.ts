import { typos } from "../typos.ts";

export const colon = typos("Corrected a colon, or what was typed for one.", [
  [/(?:public|private|protected) (;|::)/, ":"],
  [/[;{}] (?:public|private|protected)()(?= [^:;])/, ":"],
  [/(?:case \S+|[;{}] default) (;)/, ":"],
  [/case (?:\w+|'\S+')()(?= [\w{])/, ":"],
  [/(?<!namespace )(?:std|ios) (; ;|: ;|; :|:: :|[:;.])(?= \w)/, "::"],
  // The heads of a member's definition and of a constructor's.
  [/(?:void|bool|int|char|string) [A-Z]\w* (; ;|:: :|[:.])(?= \w+ \([^;{}]*\)(?: const)? \{)/, "::"],
  [/[A-Z]\w* (:)(?= \w+ \( (?:std|const|\w*stream|string|int) )/, "::"],
]);
