import type { CommandModule } from "yargs";
import { InputError } from "#grader/model/errors";
import { resultsFolder, signerOption } from "./options.ts";
import { nextSignal } from "./signals.ts";

interface Options {
  dir: string;
  port: number | undefined;
  as: string | undefined;
  part: string | undefined;
  blind: boolean | undefined;
}

const review: CommandModule<object, Options> = {
  command: "review [dir]",
  describe: "Serve the reports on this machine, with controls for TAs",
  builder: (yargs) =>
    yargs
      .positional("dir", resultsFolder)
      .option("port", {
        type: "number",
        requiresArg: true,
        describe: "The port on 127.0.0.1",
        defaultDescription: "any free one",
      })
      .options({
        ...signerOption,
        part: { type: "string", requiresArg: true, describe: "Take one part of the queue, such as 2/3" },
        blind: { type: "boolean", describe: "Hide names and ids, in the header comments too" },
      })
      .example("$0 review", "Review what was graded into graded/")
      .example('$0 review out --as "Lab 3 TA"', "Sign with another name")
      .example("$0 review --part 2/3 --blind", "Mark the second third, without names")
      .example("$0 review --port 8420", "Use a fixed port, for an SSH tunnel"),
  async handler({ dir, port = 0, as, part, blind }) {
    if (!Number.isInteger(port) || port < 0 || port > 65535) {
      throw new InputError("--port takes a whole number from 1 to 65535. Leave it out to use any free port.");
    }
    const [{ partIn }, { signerOf }, { serve }] = await Promise.all([
      import("#review/outlook"),
      import("#review/signer"),
      import("#review/server"),
    ]);
    const by = await signerOf(as, dir);
    const server = await serve({
      outDir: dir,
      port,
      by,
      blind,
      part: part === undefined ? undefined : partIn(part),
    });
    const stopped = nextSignal();
    console.log(`Reviewing ${dir} as ${by}. Open this address, and keep it to yourself:\n`);
    console.log(`  ${server.url}\n\nEach decision is saved at once. Press Ctrl+C to stop.`);
    await stopped;
    await server.close();
  },
};

export default review;
