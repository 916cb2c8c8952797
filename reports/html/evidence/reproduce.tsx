import type { VNode } from "preact";
import { Verbatim } from "./verbatim.tsx";

/** The maze as a file, and the commands that show the fault on it. */
export function Reproduce(props: { maze?: string; mazeFile?: string; commands?: string }): VNode {
  const { maze, mazeFile = "maze.txt", commands } = props;
  return (
    <details class="reproduce printed">
      <summary>{commands === undefined ? "The maze as a file" : "Run it yourself"}</summary>
      <div class="recipe">
        {maze !== undefined && (
          <div>
            <p>
              Save this as{" "}
              <a download={mazeFile} href={`data:text/plain;base64,${Buffer.from(maze).toString("base64")}`}>
                {mazeFile}
              </a>
            </p>
            <Verbatim text={maze} />
          </div>
        )}
        {commands !== undefined && (
          <div class="commands">
            <p>{maze === undefined ? "Run" : "Then run"}, with all your files in one folder</p>
            <pre>{commands}</pre>
          </div>
        )}
      </div>
    </details>
  );
}
