import { AsyncLocalStorage } from 'node:async_hooks';
import { hash } from 'node:crypto';
import { customAlphabet } from 'nanoid';

const randomHex = customAlphabet('0123456789abcdef', 32);

/** The id is made on first use, because most requests in a sale are refused before anything needs it. */
export interface Trace {
  id?: string;
  /** The caller's span. */
  parentId?: string;
  /** Set while this piece of work is being recorded as a span. */
  spanId?: string;
  /** The caller records nothing, so neither do we. This keeps the polling of jobs out of the traces. */
  isUnsampled?: boolean;
}

const current = new AsyncLocalStorage<Trace>();

export function inTrace<T>(trace: Trace, work: () => T): T {
  return current.run(trace, work);
}

export function traceId(): string {
  return ((current.getStore() ?? {}).id ??= randomHex());
}

/** A purchase is several requests, a channel's callback and writes made in groups. Each derives the same id. */
export function traceIdOfOrder(orderId: string): string {
  return hash('sha256', orderId).slice(0, 32);
}

/** Moves the rest of this request into an order's trace. */
export function joinTraceOfOrder(orderId: string): void {
  Object.assign(current.getStore() ?? {}, { id: traceIdOfOrder(orderId), parentId: undefined });
}

export function newSpanId(): string {
  return randomHex(16);
}

/** The W3C header that carries the trace to another app. */
export function traceparent(): string {
  const spanId = current.getStore()?.spanId;
  return `00-${traceId()}-${spanId ?? newSpanId()}-${spanId ? '01' : '00'}`;
}

export function traceFrom(header: unknown): Trace {
  const parts = typeof header === 'string' ? /^00-([0-9a-f]{32})-([0-9a-f]{16})-([0-9a-f]{2})$/.exec(header) : null;
  if (!parts) return {};
  const [, id, parentId, flags = ''] = parts;
  return { id, parentId, isUnsampled: parseInt(flags, 16) % 2 === 0 };
}
