import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import { afterAll } from "vitest";
import type { Workbench } from "#grader/build/workbench";
import { hashOf } from "#grader/model/hash";
import { IS_RECORDING, IS_THOROUGH } from "./depth.ts";

type Prepare = (bench: Workbench) => void;

const UNRECORDED = new Error("The compiler was never asked this.");

/**
 * Runs work on what the compiler once said of the very same files and flags. Work that asks anything else is run
 * again with the real compiler, as all is in `test:thorough`. `npm run record` writes the file.
 */
export function withRecordedReplies(path: string): <T>(work: (prepare: Prepare) => Promise<T>) => Promise<T> {
  const replays = existsSync(path) && !IS_RECORDING && !IS_THOROUGH;
  const replies = replays ? JSON.parse(brotliDecompressSync(readFileSync(path)).toString()) : {};
  if (IS_RECORDING) afterAll(() => writeFileSync(path, brotliCompressSync(JSON.stringify(replies))));
  const replay = async (key) => replies[key] ?? Promise.reject(UNRECORDED);
  const record = async (key, ask) => {
    const product = await ask();
    replies[key] = { succeeded: product.succeeded, log: product.log, fixIts: product.fixIts, path: "" };
    return product;
  };
  return async (work) => {
    if (!replays) return work(answering(record));
    return work(answering(replay)).catch((error) => {
      if (error !== UNRECORDED) throw error;
      return work(() => {});
    });
  };
}

function answering(answer): Prepare {
  return (bench) => {
    const open = bench.stage.bind(bench);
    bench.stage = (sources) => {
      const stage = open(sources);
      const [compile, link] = [stage.compile.bind(stage), stage.linkAsCourse.bind(stage)];
      const asked = [bench.rubric.build, sources.map(({ name, text }) => [name, text])];
      stage.compile = (unit, options) =>
        answer(hashOf([asked, unit.name, options]), () => compile(unit, options));
      stage.linkAsCourse = (objects) => answer(hashOf([asked, objects.length]), () => link(objects));
      return stage;
    };
  };
}
