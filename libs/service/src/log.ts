import type { Writable } from 'node:stream';
import { pino, type Logger } from 'pino';
import { traceId } from './trace';

type Facts = Record<string, unknown>;

/** Structured logs. Facts are ids and counts, never names, phone or document numbers. */
export class Log {
  private readonly logger: Logger;

  constructor(app: string, level: string, destination: Writable = process.stderr) {
    const serializers = { error: describeError };
    this.logger = pino({ level, base: { app }, serializers, mixin: () => ({ traceId: traceId() }) }, destination);
  }

  debug(message: string, facts: Facts = {}): void {
    this.logger.debug(facts, message);
  }

  info(message: string, facts: Facts = {}): void {
    this.logger.info(facts, message);
  }

  warn(message: string, facts: Facts = {}): void {
    this.logger.warn(facts, message);
  }

  error(message: string, facts: Facts = {}): void {
    this.logger.error(facts, message);
  }
}

// Drivers and SDKs hang whole requests on their errors, so only the stack is kept.
function describeError(error: unknown): string {
  const { stack, cause } = Object(error) as Error;
  return (stack ?? String(error)) + (cause ? `\nCaused by: ${describeError(cause)}` : '');
}
