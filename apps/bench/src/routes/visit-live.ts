import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { openLiveSocket, openLiveStream } from '@frontrow/contracts/live';
import { WebSocket } from 'ws';
import type { Tour } from './tour';

/** These two never finish answering, so they are timed until their greeting. */
export async function visitLive(tour: Tour): Promise<void> {
  const urlOf = (path: string): string =>
    `${tour.arena.url}${path}?device=${randomUUID()}&page=${randomUUID()}&watch=${String(tour.known.matchId)}`;

  await tour.time(openLiveSocket, async () => {
    const socket = new WebSocket(urlOf(openLiveSocket.path), 'frontrow');
    const [greeting] = await once(socket, 'message').finally(() => socket.terminate());
    if (!String(greeting).includes('hello')) throw new Error(`The socket said ${String(greeting)}`);
  });
  await tour.time(openLiveStream, async () => {
    const { body } = await fetch(urlOf(openLiveStream.path));
    for await (const chunk of body ?? []) if (Buffer.from(chunk).includes('hello')) return;
    throw new Error('The stream ended without a greeting.');
  });
}
