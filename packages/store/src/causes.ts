export const RESTORE_IT = 'Restore it from a backup.';

/** Says in one line why a driver or the file system failed. */
export function causeOf(error: unknown): string {
  // A host with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return error.errors.map(causeOf).join('; ');
  const message = error instanceof Error ? error.message : String(error);
  return /not a database|malformed/.test(message)
    ? `it is damaged (${message}). ${RESTORE_IT}`
    : message;
}

/** Whether the disk or the database server failed, and not our own code. */
export function isOutage(error: unknown): boolean {
  if (error instanceof AggregateError) return error.errors.some(isOutage);
  if (!(error instanceof Error)) return false;
  const { code = '' } = error as NodeJS.ErrnoException;
  // The numbers are PostgreSQL's classes for connections, resources and shutdowns.
  return (
    /^(SQLITE_(FULL|IOERR|BUSY)|E(CONNRE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NOSPC)|08|53|57P)/.test(
      code,
    ) ||
    /^Connection terminated|trying to connect/.test(error.message) ||
    isOutage(error.cause)
  );
}
