import type { HeaderFact } from "../model/similarity.ts";
import { countsOf } from "./counts.ts";
import type { Entrant } from "./entrants.ts";

/** Dates further apart than this many months are of different terms. */
const TERM = 4;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const SEASONS: Record<string, number[]> = {
  winter: [1, 12],
  spring: [3, 4],
  summer: [7],
  fall: [10],
  autumn: [10],
};

/** A date, in months since 2000. 03/04/19 may be March or April, so it has both. */
interface Written {
  quote: string;
  months: number[];
}

/** Header comments with a date from another term than most of the class's, however it is read. */
export function dateFacts(entrants: Entrant[]): HeaderFact[] {
  const dated = entrants
    .filter(({ work }) => !work.from)
    .map(({ work, profile }) => ({ work, dates: datesIn(profile.header) }))
    .filter(({ dates }) => dates.length > 0);
  const isNear =
    (month: number) =>
    ({ months }: Written) =>
      months.some((each) => Math.abs(each - month) <= TERM);
  const votes = countsOf(dated.map(({ dates }) => new Set(dates.flatMap(({ months }) => months))));
  const [due = 0] = [...votes].sort((a, b) => b[1] - a[1])[0] ?? [];
  const strays = dated.flatMap(({ work, dates }) => {
    const quote = dates.find((date) => !isNear(due)(date))?.quote;
    return quote ? { kind: "date" as const, work, quote } : [];
  });
  const counts = countsOf([strays.map(({ quote }) => quote)]);
  // A date that many have came with the starter or the handout.
  const facts = strays.filter(({ quote }) => (counts.get(quote) ?? 0) <= Math.max(2, dated.length / 10));
  return dated.filter(({ dates }) => dates.some(isNear(due))).length > Math.max(1, dated.length / 2)
    ? facts
    : [];
}

function datesIn(header: string[]): Written[] {
  return header.flatMap((quote) => {
    const months = monthsIn(quote.slice(0, 500).toLowerCase());
    return months.length > 0 ? { quote, months } : [];
  });
}

function monthsIn(line: string): number[] {
  const inYear = (year: string | undefined, months: (number | string | undefined)[]): number[] =>
    months
      .map(Number)
      .flatMap((month) => (month >= 1 && month <= 12 ? (Number(year) % 100) * 12 + month : []));
  const iso = /\b(20\d\d)[-/.](\d\d?)[-/.]\d\d?\b/.exec(line);
  if (iso) return inYear(iso[1], [iso[2]]);
  const numeric = /\b(\d\d?)([-/.])(\d\d?)\2((?:20)?\d\d)\b/.exec(line);
  if (numeric) return inYear(numeric[4], [numeric[1], numeric[3]]);
  const [, word = "", year] =
    /\b(winter|spring|summer|fall|autumn|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W+(?:(?:\d\d?\w*|quarter|semester|term)\W+)?(20\d\d)\b/.exec(
      line,
    ) ?? [];
  return inYear(year, SEASONS[word] ?? [MONTHS.indexOf(word) + 1]);
}
