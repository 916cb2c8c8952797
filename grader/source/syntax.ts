/** A node of a C++ syntax tree. Offsets count bytes, since the text is read as Latin-1. */
export class Syntax {
  readonly children: Syntax[] = [];

  constructor(
    readonly type: string,
    /** The name of the place this node fills in its parent, such as `body`. */
    readonly role: string | undefined,
    readonly start: number,
    readonly end: number,
    readonly parent: Syntax | undefined,
    private readonly file: { text: string; lineAt(offset: number): number },
  ) {}

  get text(): string {
    return this.file.text.slice(this.start, this.end);
  }

  get line(): number {
    return this.file.lineAt(this.start);
  }

  get endLine(): number {
    return this.file.lineAt(Math.max(this.start, this.end - 1));
  }

  /** True if the parser neither skipped a token nor made one up. */
  get isWellFormed(): boolean {
    return !this.descendants().some((node) => node.type === "ERROR" || node.start === node.end);
  }

  field(role: string): Syntax | undefined {
    return this.children.find((child) => child.role === role);
  }

  /** The children that are neither punctuation nor comments. */
  get parts(): Syntax[] {
    return this.children.filter((child) => /^\w/.test(child.type) && child.type !== "comment");
  }

  /** Descendants in source order, without looking inside those that `isClosed` picks. */
  descendants(isClosed?: (node: Syntax) => boolean): Syntax[] {
    const found: Syntax[] = [];
    const pending = this.children.toReversed();
    for (let node = pending.pop(); node; node = pending.pop()) {
      found.push(node);
      if (!isClosed?.(node)) for (const child of node.children.toReversed()) pending.push(child);
    }
    return found;
  }

  all(...types: string[]): Syntax[] {
    return this.descendants().filter((node) => types.includes(node.type));
  }

  closest(...types: string[]): Syntax | undefined {
    let node = this.parent;
    while (node && !types.includes(node.type)) node = node.parent;
    return node;
  }
}
