/** What is wrong with the disk, if that is the trouble. */
export function diskTroubleIn(error: unknown): string | undefined {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === "ENOSPC" || code === "EDQUOT") return "the disk is full";
  return syscall && `the folder cannot be written (${code})`;
}
