import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeReadable } from "../../build/compiler.ts";
import type { Toolchain } from "../../build/toolchain.ts";
import { Workbench } from "../../build/workbench.ts";
import type { Rubric } from "../../model/rubric.ts";
import { crashed } from "../../sandbox/protocol.ts";
import { type Case, type Expected, keyOf, type OwnTests } from "./own-tests.ts";
import { type RunOptions, runCases, type Trial } from "./run-cases.ts";

/** Of inputs and their outputs, in characters. */
const MOST_REMEMBERED = 32 << 20;

/** The model solution's program. It runs in a box of its own, which no student's program can see. */
export class Model {
  private readonly bytes: Buffer;
  /** Null where the model does not end well. */
  private readonly outputs = new Map<string, string | null>();
  private remembered = 0;

  constructor(
    path: string,
    private readonly toolchain: Toolchain,
    private readonly rubric: Rubric,
    private readonly data: OwnTests["data"],
  ) {
    this.bytes = readFileSync(path);
  }

  run<Tried extends Case>(cases: Tried[], options?: RunOptions): Promise<Trial<Tried>[]> {
    const { toolchain, rubric, data } = this;
    return toolchain.sandbox.withBox(async (box) => {
      const folder = box.makeFolder("stage-00");
      const program = { path: join(folder, "program-0"), preload: await toolchain.runner() };
      writeReadable(folder, "program-0", this.bytes);
      chmodSync(program.path, 0o755);
      return runCases({ bench: new Workbench(box, toolchain, rubric), program, data }, cases, options);
    });
  }

  /** The cases on which the model ends well, each with its output. */
  async answerable(cases: Case[]): Promise<Expected[]> {
    const outputs = new Map(cases.map((each) => [each, this.outputs.get(keyOf(each.input))]));
    const unknown = cases.filter((each) => outputs.get(each) === undefined);
    const trials = unknown.length > 0 ? await this.run(unknown, { runsAll: true }) : [];
    for (const { tried, run } of trials) {
      const [key, output] = [keyOf(tried.input), crashed(run) ? null : run.output];
      outputs.set(tried, output);
      this.remembered += key.length + run.output.length;
      if (this.remembered < MOST_REMEMBERED) this.outputs.set(key, output);
    }
    return [...outputs].flatMap(([each, expected]) => (expected == null ? [] : { ...each, expected }));
  }
}
