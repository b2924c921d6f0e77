import { AsyncLocalStorage } from 'node:async_hooks';
import { customAlphabet } from 'nanoid';

const randomHex = customAlphabet('0123456789abcdef', 32);

/** The id is made on first use, because most requests in a sale are refused before anything needs it. */
export interface Trace {
  id?: string;
}

const current = new AsyncLocalStorage<Trace>();

export function inTrace<T>(trace: Trace, work: () => T): T {
  return current.run(trace, work);
}

export function traceId(): string {
  return ((current.getStore() ?? {}).id ??= randomHex());
}

/** The W3C header that carries the trace to another app. */
export function traceparent(): string {
  return `00-${traceId()}-${randomHex(16)}-01`;
}

export function traceFrom(header: unknown): Trace {
  return { id: typeof header === 'string' ? /^00-([0-9a-f]{32})-/.exec(header)?.[1] : undefined };
}
