/** Bad usage or input. The message says what to do; the command exits with status 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** A value of a rubric that cannot hold. Whoever reads the rubric file adds the line of `path`. */
export class RubricError extends InputError {
  constructor(
    readonly path: string[],
    message: string,
  ) {
    super(message);
  }
}

/** The same, for `settings.<path>`. */
export class SettingError extends RubricError {
  constructor(path: string[], message: string) {
    super(["settings", ...path], message);
  }
}

/** A fault of the host, which is never charged to a student. The command exits with status 3. */
export class HostError extends Error {
  override name = "HostError";
}

/** The host lacks what the sandbox needs, so the command offers a container. */
export class NoSandboxError extends HostError {}

/** A failed write does not name its file, and the user must know which disk is full. */
export function placed(error: unknown, folder: string): unknown {
  return error instanceof Error && !("path" in error) ? Object.assign(error, { path: folder }) : error;
}
