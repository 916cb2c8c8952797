import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { type Ended, MAX_BYTES, type Request, type Start } from "./process.ts";

const HEADER_BYTES = 64;

/** A launcher that stays in its sandbox, and starts each command that it is sent. See launcher/serve.cpp. */
export class Server {
  /** It takes no more commands. */
  isOver = false;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly waiting = new Map<number, (ended: Ended) => void>();
  private readonly closed: Promise<unknown>;
  private requests = 0;
  private chunks: Buffer[] = [];
  private received = 0;
  private needed = HEADER_BYTES;
  private complaints = "";

  constructor([file = "", ...args]: string[], start: Start) {
    this.child = spawn(file, args, start);
    this.closed = new Promise((resolve) => this.child.on("close", resolve));
    this.child.stdout.on("data", (chunk) => this.receive(chunk));
    this.child.stderr.on("data", (chunk) => {
      this.complaints += chunk;
    });
    // A broken pipe is followed by "close", which says more.
    this.child.stdin.on("error", () => {});
    this.child.on("error", ({ message }) => this.end({ lost: message }));
    this.child.on("close", (status, signal) =>
      this.end({ lost: signal ?? `it ended with status ${status}` }),
    );
  }

  run({ words, input = Buffer.alloc(0), wallSeconds }: Request): Promise<Ended> {
    const id = this.requests++;
    const all = [`--stdout=${MAX_BYTES.stdout}`, `--stderr=${MAX_BYTES.stderr}`, ...words];
    const text = Buffer.from(`${all.join("\0")}\0`);
    const header = `${id} ${all.length} ${text.length} ${input.length}`.padEnd(HEADER_BYTES);
    this.child.stdin.write(Buffer.concat([Buffer.from(header), text, input]));
    const timer = setTimeout(() => {
      this.end("timed out");
      this.child.kill("SIGKILL");
    }, wallSeconds * 1000);
    return new Promise<Ended>((resolve) => this.waiting.set(id, resolve)).finally(() => clearTimeout(timer));
  }

  /** Ends the sandbox, and so every command in it. */
  async close(): Promise<void> {
    this.end({ lost: "its box was closed" });
    await this.closed;
  }

  private end(status: Ended["status"]): void {
    this.isOver = true;
    this.child.stdin.destroy();
    const ended = { status, overflowed: false, stdout: Buffer.alloc(0), stderr: this.complaints };
    for (const resolve of this.waiting.values()) resolve(ended);
    this.waiting.clear();
  }

  private receive(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.received += chunk.length;
    while (this.received >= this.needed) {
      const bytes = Buffer.concat(this.chunks);
      const header = bytes.toString("latin1", 0, HEADER_BYTES).split(" ", 5).map(Number);
      const [id = 0, status = 0, overflowed, stdoutBytes = 0, stderrBytes = 0] = header;
      const stderrAt = HEADER_BYTES + stdoutBytes;
      this.needed = stderrAt + stderrBytes;
      this.chunks = [bytes];
      if (this.received < this.needed) return;
      const stderr = bytes.toString("utf8", stderrAt, this.needed);
      const stdout = bytes.subarray(HEADER_BYTES, stderrAt);
      this.waiting.get(id)?.({ status, overflowed: overflowed === 1, stdout, stderr });
      this.waiting.delete(id);
      this.chunks = [bytes.subarray(this.needed)];
      this.received -= this.needed;
      this.needed = HEADER_BYTES;
    }
  }
}
