import { setTimeout as sleep } from 'node:timers/promises';
import type { MatchEvent } from '@frontrow/score';
import type { Frame } from './frame';
import { Room } from './room';

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => ({ seq: from + at }) as MatchEvent);

function summary(frame: Frame | undefined) {
  const { type, events } = JSON.parse(frame?.json ?? '{"events":[]}');
  return type && `${type} ${events[0].seq}-${events.at(-1).seq}`;
}

async function nextFrame(room: Room) {
  const frames: Frame[] = [];
  room.spectators.add({ send: (frame) => frames.push(frame), isBehind: false });
  while (frames.length === 0) await sleep(10);
  return frames[0];
}

it.each([
  [undefined, 'snapshot 131-150'],
  [49, 'snapshot 131-150'],
  [50, 'events 51-150'],
  [149, 'events 150-150'],
  [150, undefined],
  [151, undefined],
])('answers the cursor %s with %s', (after, expected) => {
  expect(summary(new Room('m', range(51, 150)).catchUp(after))).toBe(expected);
});

it('sends events that come together in one frame, without repeats and never across a gap', async () => {
  const room = new Room('m', range(1, 3));
  expect([range(3, 4), range(5, 5), range(7, 7)].map((events) => room.hear(events))).toEqual([true, true, false]);
  expect(summary(await nextFrame(room))).toBe('events 4-5');
});

it('sends a snapshot when it has fallen too far behind to join up', async () => {
  const room = new Room('m', range(1, 3));
  room.repair(range(201, 300));
  expect(summary(await nextFrame(room))).toBe('snapshot 281-300');
});

it('sends a score ahead of a flood of comments that came first', async () => {
  const room = new Room('m', []);
  for (let id = 0; id < 5000; id++) room.hearAside({ kind: 'comment', id: String(id), text: 'gg' });
  room.hear(range(1, 1));
  expect(summary(await nextFrame(room))).toBe('events 1-1');
});
