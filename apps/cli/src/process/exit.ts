/** Ends the process when the command is done. A failure is its cause on standard error, and exit code 1. */
export async function exitAfter(command: Promise<unknown>): Promise<never> {
  try {
    await command;
  } catch (error) {
    console.error(process.env.FRONTROW_LOG_LEVEL === 'debug' ? error : `frontrow: ${causeOf(error)}`);
    process.exitCode = 1;
  }
  // Writes to a pipe may still be queued.
  for (const stream of [process.stdout, process.stderr]) await new Promise((resolve) => stream.write('', resolve));
  process.exit();
}

export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
