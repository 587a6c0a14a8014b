/** Says in one line why a driver or the file system failed. */
export function causeOf(error: unknown): string {
  // A host with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return error.errors.map(causeOf).join('; ');
  const message = error instanceof Error ? error.message : String(error);
  return /not a database|malformed/.test(message)
    ? `it is damaged (${message}). Restore it from a backup.`
    : message;
}
