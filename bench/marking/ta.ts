import { fork } from "node:child_process";
import { once } from "node:events";
import type { Answer } from "#review/client/protocol";
import { GRADE } from "./class.ts";

const TELL_CPU = "process.on('message', () => process.send(process.cpuUsage())); process.channel.unref()";

/** Sends a `grade review` what its pages would. */
export interface Ta {
  /** The file stems of the class. */
  stems: string[];
  page(path: string): Promise<string>;
  post(path: string, action: object): Promise<Response>;
  /** Fetches a student's sheet, and saves a step for them. */
  key(stem: string, step: object): Promise<Answer>;
  /** The CPU time that the server has used, without its redrawing. */
  milliseconds(): Promise<number>;
  stop(): Promise<void>;
}

export async function startTa(outDir: string, ...flags: string[]): Promise<Ta> {
  const server = fork(GRADE, ["review", outDir, "--as", "ta", ...flags], {
    execArgv: ["--import", `data:text/javascript,${TELL_CPU}`],
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const root = await new Promise<string>((resolve, reject) => {
    server.stdout?.on("data", (text) => {
      const [url] = /http:\S+/.exec(`${text}`) ?? [];
      if (url) resolve(url);
    });
    server.on("exit", () => reject(new Error("grade review ended.")));
  });
  const ask = async (path: string, action?: object): Promise<Response> => {
    const headers = { "content-type": "application/json", origin: new URL(root).origin };
    const response = await fetch(
      root + path,
      action && { method: "POST", headers, body: JSON.stringify(action) },
    );
    if (!response.ok) throw new Error(await response.text());
    return response;
  };
  let version = "";
  const sheet = async (stem: string, action?: object): Promise<Answer> => {
    const answer = (await (await ask(`mark/style/${stem}.json?since=${version}`, action)).json()) as Answer;
    version = answer.progress.version;
    return answer;
  };
  const { progress } = await sheet(flags.includes("--blind") ? "Student 1" : "s0");
  return {
    stems: Object.keys(progress.marks),
    page: async (path) => (await ask(path)).text(),
    post: ask,
    key: async (stem, step) =>
      sheet(stem, { line: "style", students: [stem], seen: (await sheet(stem)).mark.seen, ...step }),
    async milliseconds() {
      server.send("cpu");
      const [{ user, system }] = (await once(server, "message")) as [NodeJS.CpuUsage];
      return (user + system) / 1000;
    },
    async stop() {
      server.kill();
      await once(server, "exit");
    },
  };
}
