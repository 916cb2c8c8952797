import type { ComponentChildren, VNode } from "preact";
import type { Evidence } from "#grader/model/evidence";
import { givenIn } from "../../given.ts";
import { Excerpt, Place } from "../source/listing.tsx";
import type { ShownFile } from "../source/shown-files.ts";
import { Diff } from "./diff.tsx";
import { CUT, isCut } from "./diff-rows.ts";
import { kindsOf } from "./kinds.ts";
import { Pictures } from "./pictures.tsx";
import { ReplayView } from "./replay.tsx";
import { Reproduce } from "./reproduce.tsx";
import { Verbatim } from "./verbatim.tsx";

interface Props {
  evidence: Evidence;
  /** The file that `evidence.file` names. */
  file?: ShownFile;
  /** One of many: its place is a link, with no excerpt. */
  brief?: boolean;
  /** Goes right under the message. */
  children?: ComponentChildren;
}

export function EvidenceView({ evidence, file, brief, children }: Props): VNode {
  const { message, line, pictures, replay, expected, actual, log, maze, reproduce } = evidence;
  const kinds = kindsOf(evidence.symbols);
  const excerpted = !brief && line !== undefined && file?.lines[line - 1] !== undefined;
  return (
    <div class="evidence">
      <p class="message">
        {message} {evidence.file && !excerpted && <Place name={evidence.file} line={line} file={file} />}
      </p>
      {children}
      {givenIn(evidence).map(([heading, text]) => (
        <figure>
          <figcaption>{heading}</figcaption>
          <Verbatim text={text} />
        </figure>
      ))}
      {pictures && <Pictures {...pictures} kinds={kinds} />}
      {replay && <ReplayView replay={replay} kinds={kinds} />}
      {expected !== undefined && (
        <Diff left={expected} right={actual ?? ""} headings={["Expected", "Yours"]} />
      )}
      {expected === undefined && actual !== undefined && <Output text={actual} />}
      {excerpted && <Excerpt file={file} line={line} />}
      {log && <Verbatim text={log} />}
      {(maze ?? reproduce) !== undefined && (
        <Reproduce maze={maze} mazeFile={evidence.mazeFile} commands={reproduce} />
      )}
    </div>
  );
}

function Output({ text }: { text: string }): VNode {
  const most = 20_000;
  return (
    <figure>
      <figcaption>{text === "" ? "Your output was empty" : "Your output"}</figcaption>
      {text && <Verbatim text={text.slice(0, most)} />}
      {(text.length > most || isCut(text)) && <p class="quiet">{CUT}</p>}
    </figure>
  );
}
