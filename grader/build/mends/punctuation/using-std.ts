import { typos } from "../typos.ts";

export const usingStd = typos("Wrote out using namespace std.", [
  [/(using std|using name space std|using std :: namespace|use namespace std)(?= ;)/, "using namespace std"],
  [/(?<!\w )(namespace std)(?= ;)/, "using namespace std"],
  [/using namespace()(?= ;)/, " std"],
]);
