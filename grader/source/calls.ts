import { declared } from "./declarator.ts";
import { withMacros } from "./macros.ts";
import { type CppFunction, parametersOf, type Source } from "./source.ts";
import type { Syntax } from "./syntax.ts";

export interface Definition extends CppFunction {
  body: Syntax;
  source: Source;
}

/** Who calls whom, as far as names, receivers and numbers of arguments tell. */
export class CallGraph {
  readonly definitions: Definition[];
  private readonly edges = new Map<Definition, Definition[]>();
  /** Variables outside functions whose initial values may be addresses of functions. */
  private readonly tables: { name?: string; values: Syntax[] }[];

  constructor(private readonly sources: Source[]) {
    const functions = sources.flatMap((source) =>
      source.functions.flatMap((each) => (each.body ? { ...each, body: each.body, source } : [])),
    );
    this.definitions = [...functions, ...functions.flatMap(lambdasIn)];
    this.tables = sources
      .flatMap(({ root }) => root.descendants((node) => node.type === "compound_statement"))
      .filter((node) => node.type === "init_declarator")
      .map((node) => ({
        name: declared(node, node).name.split("::").at(-1),
        values: node.all("pointer_expression"),
      }));
  }

  /** The functions that calls from `start` lead to, nearest first. */
  reachedFrom(start: Definition): Set<Definition> {
    const reached = new Set(this.callees(start));
    for (const each of reached) for (const callee of this.callees(each)) reached.add(callee);
    return reached;
  }

  isRecursive(definition: Definition): boolean {
    return this.reachedFrom(definition).has(definition);
  }

  reachesCycle(start: Definition): boolean {
    return [...this.reachedFrom(start)].some((each) => this.isRecursive(each));
  }

  /** The calls of `callee` that stand in the body of `caller`. */
  callsOf(callee: Definition, caller: Definition): Syntax[] {
    return caller.body.all("call_expression").filter((call) => {
      const target = call.field("function");
      return target && this.targets(target, caller).includes(callee);
    });
  }

  private callees(caller: Definition): Definition[] {
    let callees = this.edges.get(caller);
    if (!callees) {
      const own = withMacros(caller.body, this.sources).map(({ node }) => node);
      const tables = this.tables.filter(({ name }) =>
        own.some((node) => node.type === "identifier" && node.text === name),
      );
      const mentions = [...own, ...tables.flatMap(({ values }) => values)].flatMap((node) => {
        if (node.type === "call_expression") return node.field("function") ?? [];
        // A macro may be another name for a function.
        if (node.type === "identifier" && node.parent?.type === "expression_statement") return node;
        // A function whose address is taken may be called through it.
        return node.type === "pointer_expression" ? (node.field("argument") ?? []) : [];
      });
      callees = [...new Set(mentions.flatMap((mention) => this.targets(mention, caller)))];
      this.edges.set(caller, callees);
    }
    return callees;
  }

  private targets(mention: Syntax, caller: Definition): Definition[] {
    const name = (mention.field("field") ?? mention).text.split("::").at(-1);
    if (caller.node.type === "lambda_expression" && name === caller.parameters[0]?.name) return [caller];
    const given = mention.role === "function" ? mention.parent?.field("arguments")?.parts.length : undefined;
    const named = this.definitions.filter((each) => each.name === name && this.accepts(each, given));
    if (mention.type !== "field_expression") {
      const own = named.filter((each) => each.owner === caller.owner);
      return own.length > 0 ? own : named;
    }
    const receiver = mention.field("argument")?.text.replace(/[()*\s]/g, "");
    const members = named.filter((each) => each.owner);
    const type = receiver === "this" ? caller.owner : this.typeOf(receiver, caller);
    return type === undefined ? members : members.filter((each) => each.owner === type.split("::").at(-1));
  }

  private accepts(definition: Definition, given: number | undefined): boolean {
    if (given === undefined) return true;
    const forms = declarationsOf(definition, this.sources);
    const optional = Math.max(
      ...forms.map((form) => form.parameters.filter((each) => each.hasValue).length),
      0,
    );
    return given <= definition.parameters.length && given >= definition.parameters.length - optional;
  }

  private typeOf(variable: string | undefined, caller: Definition): string | undefined {
    const locals = caller.body.all("declaration").map((declaration) => declared(declaration));
    const members = this.sources
      .flatMap((source) => source.classes)
      .find((each) => each.name === caller.owner)?.members;
    const type = [...locals, ...caller.parameters, ...(members ?? [])].find((each) => each.name === variable)
      ?.type.base;
    return type && !/^auto$|_ptr</.test(type) ? type : undefined;
  }
}

/** Every declaration of a function, its definition included. Types count only where they tell overloads apart. */
export function declarationsOf(target: CppFunction, sources: Source[]): CppFunction[] {
  const alike = sources
    .flatMap((source) => source.functions)
    .filter((each) => each.name === target.name && each.owner === target.owner)
    .filter((each) => each.parameters.length === target.parameters.length);
  const typesOf = ({ parameters }: CppFunction): string =>
    parameters.map(({ type }) => `${type.base.split("::").at(-1)}${type.indirection}`).join();
  const overloads = alike.filter((each) => each.body).map(typesOf);
  return alike.filter((each) => typesOf(each) === typesOf(target) || !overloads.includes(typesOf(each)));
}

/** Lambdas that have a name, and so can call themselves. */
function lambdasIn(outer: Definition): Definition[] {
  return outer.body.all("lambda_expression").flatMap((node) => {
    const name = (node.parent?.field("declarator") ?? node.parent?.field("left"))?.text;
    const body = node.field("body");
    if (!name || !body) return [];
    const givesValue = body.all("return_statement").some((each) => each.parts.length > 0);
    const returns = { base: givesValue ? "bool" : "void", isConst: false, indirection: "", bounds: [] };
    const place = { file: outer.place.file, line: node.line };
    return { ...outer, name, returns, parameters: parametersOf(node.field("declarator")), body, node, place };
  });
}
