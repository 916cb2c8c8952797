import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Subject } from "../accuracy/subjects.ts";

const MODEL = `#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int count = 0;
  std::cin >> count;
  std::vector<int> numbers(count);
  for (int& number : numbers) std::cin >> number;
  std::sort(numbers.begin(), numbers.end());
  long sum = 0;
  for (int number : numbers) sum += number;
  std::cout << numbers.front() << " " << numbers.back() << " " << sum << "\\n";
}
`;

/** A wrong answer that is common, one that is rare, one on long inputs only, and a crash. */
const MISTAKES = [
  ["numbers.back()", "std::max(0, numbers.back())"],
  ["sum += number", "sum += number == 1000 ? 0 : number"],
  ["numbers.end());", "numbers.begin() + std::min(count, 8));"],
  ["long sum = 0;", "long sum = numbers.at(1) * 0;"],
] as const;

const GENERATOR = `export default (fc) =>
  fc
    .array(fc.integer({ min: -1000, max: 1000 }), { minLength: 1, maxLength: 20 })
    .map((numbers) => [numbers.length, ...numbers].join(" ") + "\\n");
`;

/** Writes a course with one `generate` line. Half of its programs are correct. */
export function customCourse(folder: string): { rubric: string; programs: Pick<Subject, "files">[] } {
  const rubric = join(folder, "rubric.yaml");
  const line = "any: { title: Any numbers, points: 100, generate: numbers.mjs }";
  writeFileSync(rubric, `assignment: custom\nfiles: [range.cpp]\nlines:\n  ${line}\n`);
  writeFileSync(join(folder, "numbers.mjs"), GENERATOR);
  mkdirSync(join(folder, "solution"));
  writeFileSync(join(folder, "solution/range.cpp"), MODEL);
  const texts = MISTAKES.flatMap(([right, wrong]) => [MODEL, MODEL.replace(right, wrong)]);
  return { rubric, programs: texts.map((text) => ({ files: { "range.cpp": text } })) };
}
