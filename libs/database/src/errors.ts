/** Something that this transaction read has changed since. The transaction is run again from its start. */
export class RaceLost extends Error {}

/** A bounded queue is full, or something that we depend on is away. Callers are told to try again. */
export class Outage extends Error {}

interface DriverError {
  code?: string;
  fatal?: boolean;
  message?: string;
}

export function isDuplicate(error: unknown): boolean {
  return (error as DriverError).code === 'ER_DUP_ENTRY';
}

export function isWorthRetrying(error: unknown): boolean {
  return error instanceof RaceLost || (error as DriverError).code === 'ER_LOCK_DEADLOCK';
}

const passingCodes = ['ER_LOCK_WAIT_TIMEOUT', 'ER_CON_COUNT_ERROR', 'ER_SERVER_SHUTDOWN', 'ER_CONNECTION_KILLED'];

export function isOutage(error: unknown): boolean {
  const { code = '', fatal = false, message } = error as DriverError;
  const poolIsFull = message === 'Queue limit reached.';
  return error instanceof Outage || isWorthRetrying(error) || fatal || poolIsFull || passingCodes.includes(code);
}

/** Turns a collision on a unique key into a lost race, so that the next run reads the row that won. */
export async function orRaceLost<T>(write: Promise<T>): Promise<T> {
  try {
    return await write;
  } catch (error) {
    throw isDuplicate(error) ? new RaceLost('Another writer inserted this row first.', { cause: error }) : error;
  }
}
