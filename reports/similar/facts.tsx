import type { ComponentChildren, VNode } from "preact";
import type { Fact } from "#grader/model/similarity";
import { count } from "../html/words.ts";
import { FACT_LABELS, titleOf } from "./words.ts";

const MOST_QUOTES = 8;
const LONGEST_QUOTE = 200;

export function Facts({ facts }: { facts: Fact[] }): VNode {
  if (facts.length === 0) return <p>They share no rare mistake, and no unusual comment, string or name.</p>;
  return (
    <dl class="facts">
      {facts.map((fact) => (
        <div>
          <dt>{FACT_LABELS[fact.kind]}</dt>
          <dd>{detailOf(fact)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Quote({ text }: { text: string }): VNode {
  return <code class="quote">{text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}</code>;
}

function detailOf(fact: Fact): ComponentChildren {
  switch (fact.kind) {
    case "same-id":
      return "This may be the student's own earlier work.";
    case "classmate":
    case "date":
      return [`In the files of ${titleOf(fact.work)}: `, <Quote text={fact.quote} />];
    case "mistakes":
      return fact.mistakes.map(({ title, mistake, maze, others }) => (
        <div class="mistake">
          <p>
            {title}: {mistake}.{" "}
            <span class="quiet">
              {others === 0 ? "No other submission has it" : `Also in ${count(others, "other submission")}`}
              {maze ? ". Both show it on this maze:" : "."}
            </span>
          </p>
          {maze && <pre>{maze}</pre>}
        </div>
      ));
    default:
      return [
        fact.quotes.slice(0, MOST_QUOTES).map((text) => [<Quote text={text} />, " "]),
        fact.quotes.length > MOST_QUOTES && `and ${fact.quotes.length - MOST_QUOTES} more`,
      ];
  }
}
