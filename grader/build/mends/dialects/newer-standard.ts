import { missingHeader } from "../includes/missing-header.ts";
import type { Mend } from "../mend.ts";

const NEWER =
  /only available (from|with)|is not a member of 'std'|in namespace 'std' does not|'std::\w+' has not been declared|'(make_unique|s?size|clamp|exchange|optional|string_view|ranges|filesystem|[cr]begin)' (was|has|does) not|missing template arguments|brace-enclosed init|designat|missing terminating ' |before 'enum'|std::.* has no member named|literal operator|constexpr|use of 'auto'|undefined reference to [`']\w+::\w+'/;

/** An IDE builds with a newer standard than the course's recipe. The last `-std` counts. */
function newerStandard(year: number, name: string): Mend {
  return {
    says: `Built it as C++${year} (-std=${name}), which is newer than the course's standard.`,
    flag: ({ log }) => (NEWER.test(log) ? `-std=${name}` : undefined),
    // The header for something new does not help until the standard has it.
    splices: (source, broken) => (NEWER.test(broken.log) && missingHeader.splices?.(source, broken)) || [],
  };
}

export const cpp17 = newerStandard(17, "c++17");
/** g++ 9 knows C++20 only by this name. */
export const cpp20 = newerStandard(20, "c++2a");
