import { LiveClient, polling, serverSentEvents, webSocket } from '@frontrow/live-client';
import type { Aside, NudgeTopic, Transport, TransportName } from '@frontrow/live-client';
import type { MatchEvent } from '@frontrow/score';
import { newId } from '@frontrow/secrets';
import { WebSocket } from 'ws';

const transports: Record<TransportName, Transport> = {
  websocket: webSocket((url, protocols) => new WebSocket(url, protocols)),
  sse: serverSentEvents(),
  polling: polling(fetch, 1000),
};

interface Seat {
  origin: string;
  match?: string;
  by?: TransportName;
  token?: string;
  random?(): number;
}

/** The sites' own client on one transport, with a record of what it would have shown. */
export class Spectator {
  timeline: readonly MatchEvent[] = [];
  transport?: TransportName;
  wentBack = false;
  readonly asides: Aside[] = [];
  readonly nudges: NudgeTopic[] = [];
  readonly client: LiveClient;
  readonly leave: () => void;

  constructor({ origin, match, by = 'websocket', token, random }: Seat) {
    const identity = { device: newId(), page: newId(), token: () => Promise.resolve(token) };
    this.client = new LiveClient({ ...identity, origin, random, transports: [transports[by]] });
    this.leave = this.client.listen({
      match,
      onEvents: (timeline) => {
        this.wentBack ||= (timeline.at(-1)?.seq ?? 0) < this.seq;
        this.timeline = timeline;
      },
      onAside: (aside) => this.asides.push(aside),
      onNudge: (topic) => this.nudges.push(topic),
      onTransport: (transport) => (this.transport = transport),
    });
  }

  get seq(): number {
    return this.timeline.at(-1)?.seq ?? 0;
  }
}
