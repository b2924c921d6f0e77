import type { IncomingMessage } from 'node:http';

/** The bytes of a request's first line and headers, with some headers changed or, if undefined, left out. */
export function requestHead(request: IncomingMessage, changes: Record<string, string | undefined>): Buffer {
  const headers = Object.entries({ ...request.headers, ...changes }).filter(([, value]) => value !== undefined);
  const lines = headers.map(([name, value]) => `${name}: ${String(value)}\r\n`);
  return Buffer.from(`${request.method} ${request.url} HTTP/${request.httpVersion}\r\n${lines.join('')}\r\n`, 'latin1');
}
