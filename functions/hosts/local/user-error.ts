/** A fault that the operator can mend. The command prints its message as one line, and exits with 1. */
export class UserError extends Error {}

export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return errorCode(error.cause) ?? ('code' in error ? String(error.code) : undefined);
}
