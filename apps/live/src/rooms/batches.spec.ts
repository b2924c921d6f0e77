import { Batches } from './batches';

jest.mock('node:timers/promises', () => ({ setTimeout: (ms) => new Promise((done) => setTimeout(done, ms)) }));
jest.useFakeTimers();

async function flushesOf(arrivalsMs: number[]) {
  const [startedAt, flushes] = [performance.now(), {}];
  const batches = new Batches<number>({ lullMs: 30, longestMs: 100 }, (items) => {
    flushes[performance.now() - startedAt] = items;
    return Promise.resolve();
  });
  for (const at of arrivalsMs) setTimeout(() => batches.add([at]), at);
  await jest.advanceTimersByTimeAsync(1000);
  return flushes;
}

it('sends a lone item after one lull', async () => {
  expect(await flushesOf([0])).toEqual({ 30: [0] });
});

it('keeps a burst together, but makes nothing wait past the limit', async () => {
  expect(await flushesOf([0, 25, 50, 75, 100])).toEqual({ 90: [0, 25, 50, 75], 130: [100] });
});
