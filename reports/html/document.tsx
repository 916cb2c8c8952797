import { createHash } from "node:crypto";
import type { ComponentChildren, VNode } from "preact";
import { render } from "preact-render-to-string";
import type { Results } from "#grader/model/results";
import type { Controls } from "./controls.ts";
import { readAsset } from "./read-asset.ts";
import { visible } from "./visible.ts";

interface Page {
  title: string;
  /** Names in assets/. */
  styles: string[];
  scripts: string[];
  /** Code that goes before each of `scripts`. */
  prelude?: string;
  results: Results;
  controls?: Controls;
  body: ComponentChildren;
}

/** JSX escapes markup and `visible` goes over the whole page, so no component has to remember either. */
export function renderDocument({ title, results, controls, body, prelude = "", ...assets }: Page): string {
  const own = (name: string): string => readAsset(`reports/html/assets/${name}`);
  const styles = [...["page.css", ...assets.styles].map(own), ...(controls?.styles ?? [])];
  const scripts = [own("reveal.js"), ...assets.scripts.map((name) => prelude + own(name))];
  const html = render(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policy(scripts, controls !== undefined)} />
        <title>{title}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: styles.join("") }} />
      </head>
      <body>
        {controls?.toolbar}
        <main>{body}</main>
        <Provenance results={results} />
        {scripts.map((script) => (
          <script type="module" dangerouslySetInnerHTML={{ __html: script }} />
        ))}
        {controls && <script type="module" src={controls.module} />}
      </body>
    </html>,
  );
  return `<!doctype html>\n${visible(html)}\n`;
}

function policy(scripts: string[], served: boolean): string {
  const hashes = scripts.map((script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  return [
    "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src 'unsafe-inline'",
    `script-src ${hashes.join(" ")}${served ? " 'self'" : ""}`,
    `connect-src ${served ? "'self'" : "'none'"}`,
  ].join("; ");
}

function Provenance({ results }: { results: Results }): VNode {
  const { grader, compiler, rubric, sandbox } = results;
  return (
    <footer>
      <p>
        Graded by maze-grader {grader} with {compiler}, flags <code>{rubric.build.flags.join(" ")}</code>.
      </p>
      {sandbox === "limits" && (
        <p>
          <strong>Run without namespaces</strong> (<code>--sandbox limits</code>), which isolates programs
          less.
        </p>
      )}
    </footer>
  );
}
