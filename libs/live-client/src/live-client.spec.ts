import type { MatchEvent } from '@frontrow/score';
import { LiveClient, retryDelayMs, type Attempt, type LiveMessage, type Transport, type TransportName } from '.';

const hello: LiveMessage = { type: 'hello', beatMs: 30_000, signedIn: false };
const numbered = (...seqs: number[]) => seqs.map((seq) => ({ seq }) as MatchEvent);

/** Each transport says its first words, if it has any, and then stays silent until it is ended. */
async function watch(firstWords: Partial<Record<TransportName, LiveMessage>>) {
  const attempts: (Attempt & { name: string })[] = [];
  const transports = (['websocket', 'sse', 'polling'] as const).map<Transport>((name) => ({
    name,
    run: (attempt) =>
      new Promise((resolve) => {
        attempts.push({ ...attempt, name });
        attempt.signal.addEventListener('abort', () => resolve());
        if (firstWords[name]) attempt.receive(firstWords[name]);
        if (firstWords[name]?.type === 'refused') resolve();
      }),
  }));
  const shown: number[][] = [];
  const client = new LiveClient({ origin: 'http://site', device: 'phone', page: 'tab', transports, random: () => 0 });
  client.listen({ match: 'm', onEvents: (timeline) => shown.push(timeline.map(({ seq }) => seq)) });
  await jest.advanceTimersByTimeAsync(1);
  return { client, attempts, shown, tried: () => attempts.map(({ name }) => name) };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.clearAllTimers());

it('drops repeats, never shows a lower sequence, and asks again from its cursor at a gap', async () => {
  const { attempts, shown } = await watch({ websocket: hello });
  attempts[0]?.receive({ type: 'snapshot', match: 'm', events: numbered(4, 5) });
  attempts[0]?.receive({ type: 'events', match: 'm', events: numbered(5, 6) });
  attempts[0]?.receive({ type: 'snapshot', match: 'm', events: numbered(2, 3) });
  attempts[0]?.receive({ type: 'events', match: 'm', events: numbered(8) });
  await jest.advanceTimersByTimeAsync(1);
  expect(shown).toEqual([
    [4, 5],
    [4, 5, 6],
  ]);
  expect(attempts[1]?.url('socket')).toMatch(/watch=m\.6$/);
});

it('falls back past transports that stay silent, and later tries for better', async () => {
  const { tried } = await watch({ polling: hello });
  await jest.advanceTimersByTimeAsync(74_000);
  expect(tried()).toEqual(['websocket', 'sse', 'polling', 'websocket']);
});

it('polls for as long as it was told to stay away', async () => {
  const { tried } = await watch({
    websocket: { type: 'refused', code: 'FULL', retryAfterSeconds: 10 },
    polling: hello,
  });
  await jest.advanceTimersByTimeAsync(10_000);
  expect(tried()).toEqual(['websocket', 'polling']);
  await jest.advanceTimersByTimeAsync(1500);
  expect(tried()[2]).toBe('websocket');
});

it('gives a connection up after three missed heartbeats', async () => {
  const { attempts } = await watch({ websocket: hello });
  await jest.advanceTimersByTimeAsync(89_000);
  expect(attempts).toHaveLength(1);
  await jest.advanceTimersByTimeAsync(20_000);
  expect(attempts).toHaveLength(2);
});

it('holds no connection while paused', async () => {
  const { client, attempts } = await watch({ websocket: hello });
  client.setPaused(true);
  await jest.advanceTimersByTimeAsync(200_000);
  expect(attempts.map(({ signal }) => signal.aborted)).toEqual([true]);
});

it('backs off between 1 and 30 seconds', () => {
  expect([retryDelayMs(0, 0), retryDelayMs(0, 1), retryDelayMs(99, 0), retryDelayMs(99, 1)]).toEqual([
    1000, 2000, 1000, 30_000,
  ]);
});
