import { File, FingerprintIndex, Region, TokenizedFile } from "@dodona/dolos-core";
import type { SourceFile } from "#grader/model/submission";
import type { Syntax } from "#grader/source/syntax";
import type { Solution } from "./corpus.ts";
import { parsed } from "./edit.ts";

const NOWHERE = new Region(0, 0, 0, 0);

/** Plain Dolos: the syntax tree's node types, runs of 23 in windows of 17, and the starter ignored. */
export class Baseline {
  private readonly index = new FingerprintIndex(23, 17);
  private readonly files = new Map<Solution, TokenizedFile>();

  static async ignoring(starter: SourceFile[]): Promise<Baseline> {
    const baseline = new Baseline();
    baseline.index.addIgnoredFile(await tokenized(starter));
    return baseline;
  }

  async similarity(a: Solution, b: Solution): Promise<number> {
    return this.index.getPair(await this.fileOf(a), await this.fileOf(b)).similarity;
  }

  private async fileOf(solution: Solution): Promise<TokenizedFile> {
    let file = this.files.get(solution);
    if (!file) {
      file = await tokenized(solution.files);
      this.files.set(solution, file);
      this.index.addFiles([file]);
    }
    return file;
  }
}

async function tokenized(files: SourceFile[]): Promise<TokenizedFile> {
  const tokensOf = (node: Syntax): string[] => [
    "(",
    node.type,
    ...node.children.filter(isNamed).flatMap(tokensOf),
    ")",
  ];
  const tokens = (await parsed(files)).flatMap(({ root }) => tokensOf(root));
  return new TokenizedFile(
    new File("solution", ""),
    tokens,
    tokens.map(() => NOWHERE),
  );
}

/** A keyword or a sign has its own text for a type. */
function isNamed({ type, text }: Syntax): boolean {
  return type !== text && type !== "comment";
}
