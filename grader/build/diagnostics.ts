export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  severity: "error" | "warning";
  message: string;
  /** The message with the source excerpt that follows it. */
  text: string;
}

/** The errors and warnings in a compiler's log. */
export function diagnosticsIn(log: string): Diagnostic[] {
  const pattern = /^(?:\.\/)?(\S.*?):(\d+):(?:(\d+):)? (?:fatal )?(error|warning): (.*)(?:\n .*)*/gm;
  return Array.from(log.matchAll(pattern), ([text, file = "", line, column, severity, message = ""]) => ({
    file,
    line: Number(line),
    column: Number(column ?? 0),
    severity: severity === "warning" ? "warning" : "error",
    message,
    text,
  }));
}
