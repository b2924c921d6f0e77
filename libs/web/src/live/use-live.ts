import { LiveClient, polling, serverSentEvents, webSocket } from '@frontrow/live-client';
import type { Listener, NudgeTopic, TransportName } from '@frontrow/live-client';
import type { MatchEvent } from '@frontrow/score';
import { onWatcherCleanup, shallowReactive, watch } from 'vue';
import { randomKey } from '../api/idempotency';
import { freshAccessToken, signedIn } from '../api/session';
import { stored } from '../state/stored';

const device = stored<string>('live-device');

const client = new LiveClient({
  origin: location.origin,
  device: (device.value ??= randomKey()),
  page: randomKey(),
  transports: [webSocket((url, protocols) => new WebSocket(url, protocols)), serverSentEvents(), polling()],
  // Only fans are nudged, so the other sites watch as nobody.
  token: import.meta.env.BASE_URL === '/' ? freshAccessToken : undefined,
});
client.setPaused(document.hidden);
document.addEventListener('visibilitychange', () => client.setPaused(document.hidden));
addEventListener('online', () => client.reconnect());
watch(signedIn, () => client.reconnect());

/** Listens on the page's one connection, for as long as the component lives and `listener` gives one. */
export function useLive(listener: () => Listener | undefined): void {
  watch(listener, (current) => current && onWatcherCleanup(client.listen(current)), { immediate: true });
}

/** Runs `refresh` when something of the fan's own has changed, or may have. */
export function useNudges(topics: NudgeTopic[], refresh: () => unknown, wanted: () => boolean = () => true): void {
  const listener: Listener = { onNudge: (topic) => topics.includes(topic) && refresh(), onMissed: refresh };
  useLive(() => (signedIn.value && wanted() ? listener : undefined));
}

export interface Timeline {
  /** Oldest first. Undefined until the first snapshot. */
  events: readonly MatchEvent[] | undefined;
  /** Undefined while there is no connection. */
  transport: TransportName | undefined;
}

export function useTimeline(match: string, wanted: () => boolean = () => true): Timeline {
  const timeline = shallowReactive<Timeline>({ events: undefined, transport: undefined });
  const listener: Listener = {
    match,
    onEvents: (events) => (timeline.events = events),
    onTransport: (transport) => (timeline.transport = transport),
  };
  useLive(() => (wanted() ? listener : undefined));
  return timeline;
}
