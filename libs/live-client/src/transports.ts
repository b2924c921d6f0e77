import { createParser } from 'eventsource-parser';
import { SUBPROTOCOL, type LiveMessage } from './protocol';

export type TransportName = 'websocket' | 'sse' | 'polling';

export interface Attempt {
  /** The address of one of the live routes, with the client's present cursors. */
  url(route: 'socket' | 'stream' | 'poll'): string;
  token: string | undefined;
  receive(message: LiveMessage): void;
  signal: AbortSignal;
}

/** Carries messages until the connection ends or the attempt is aborted. */
export interface Transport {
  name: TransportName;
  run(attempt: Attempt): Promise<void>;
}

interface Socket {
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close' | 'error', listener: () => void): void;
  close(): void;
}

export function webSocket(open: (url: string, protocols: string[]) => Socket): Transport {
  const run = ({ url, token, receive, signal }: Attempt): Promise<void> =>
    new Promise((resolve) => {
      const socket = open(url('socket').replace(/^http/, 'ws'), token ? [SUBPROTOCOL, token] : [SUBPROTOCOL]);
      socket.addEventListener('message', ({ data }) => receive(JSON.parse(String(data))));
      socket.addEventListener('close', () => resolve());
      socket.addEventListener('error', () => resolve());
      signal.addEventListener('abort', () => {
        // On a dead network the closing handshake never ends, so nothing waits for it.
        socket.close();
        resolve();
      });
    });
  return { name: 'websocket', run };
}

/** Read with `fetch`, because EventSource can neither send a token nor tell why it was refused. */
export function serverSentEvents(request: typeof fetch = fetch): Transport {
  const run = async ({ url, token, receive, signal }: Attempt): Promise<void> => {
    const response = await request(url('stream'), {
      signal,
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
    if (!response.ok || !response.body) return receive(await refusalIn(response));
    const parser = createParser({ onEvent: ({ data }) => receive(JSON.parse(data)) });
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      parser.feed(decoder.decode(chunk.value, { stream: true }));
    }
  };
  return { name: 'sse', run };
}

const POLLS_BETWEEN_REFRESHES = 3;

export function polling(request: typeof fetch = fetch, everyMs: number = 2000): Transport {
  const run = async ({ url, token, receive, signal }: Attempt): Promise<void> => {
    for (let polls = 0; !signal.aborted; polls++) {
      const response = await request(url('poll'), { signal });
      if (!response.ok) return receive(await refusalIn(response));
      const { messages } = (await response.json()) as { messages: LiveMessage[] };
      receive(polls === 0 ? { type: 'hello', beatMs: 2 * everyMs + 2000, signedIn: !!token } : { type: 'beat' });
      for (const message of messages) receive(message);
      // Polls carry only scores, so pages read the rest for themselves.
      if (polls % POLLS_BETWEEN_REFRESHES === POLLS_BETWEEN_REFRESHES - 1) receive({ type: 'missed' });
      await pause(everyMs, signal);
    }
  };
  return { name: 'polling', run };
}

async function refusalIn(response: Response): Promise<LiveMessage> {
  const { code, retryAfterSeconds } = (await response.json()) as { code: string; retryAfterSeconds?: number };
  return { type: 'refused', code, retryAfterSeconds };
}

/** Ends early when the signal aborts. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', end);
  });
}
