import createClient from 'openapi-fetch';
import { ApiError, type Schemas } from './api-error';

export type Method = 'get' | 'post' | 'put' | 'delete';

export interface Sending {
  params?: object;
  body?: unknown;
  headers?: Record<string, string>;
  parseAs?: 'json' | 'blob' | 'text' | 'arrayBuffer';
  timeoutMs?: number;
}

const TIMEOUT_MS = 15_000;
const FILE_TIMEOUT_MS = 300_000;
const client = createClient<Record<string, Record<Method, never>>>();

/** One exchange with the server. Anything but success is thrown as an `ApiError`. */
export async function send(method: Method, path: string, { timeoutMs, ...sending }: Sending): Promise<unknown> {
  const upload = sending.body instanceof Blob && {
    bodySerializer: (file: Blob) => file,
    headers: { ...sending.headers, 'content-type': 'application/octet-stream' },
  };
  const deadline = new AbortController();
  const limitMs = timeoutMs ?? (upload || sending.parseAs === 'blob' ? FILE_TIMEOUT_MS : TIMEOUT_MS);
  const timer = setTimeout(() => deadline.abort(), limitMs);
  const { data, error, response }: { data?: unknown; error?: unknown; response: Response } = await client
    .request(method, path as never, { ...sending, ...upload, signal: deadline.signal } as never)
    .catch(() => Promise.reject(new ApiError({ code: 'NETWORK', status: 0, title: 'No answer came.' })))
    .finally(() => clearTimeout(timer));
  if (response.ok) return data;
  if (response.headers.get('content-type')?.includes('problem+json')) throw new ApiError(error as Schemas['Problem']);
  // A proxy in front of the gateway answered.
  const retryAfterSeconds = Number(response.headers.get('retry-after')) || undefined;
  throw new ApiError({ code: 'UNAVAILABLE', status: response.status, title: response.statusText, retryAfterSeconds });
}
