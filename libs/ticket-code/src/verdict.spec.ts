import { judgeScan } from '.';

const code = { status: 'valid', printed: false, ticketId: 't', showId: 'final', seatIndex: 1 };
const stale = { ...code, status: 'stale' };
const lastPassage = { scanId: 'earlier', atMs: 120, gate: 'A' };
const judge = (scan, ticket, policy) =>
  judgeScan(
    { scanId: 'now', atMs: 150, direction: 'in', gate: 'A', code, ...scan },
    ticket && { state: 'valid', gate: 'A', documentHash: 'hers', ...ticket },
    { showId: 'final', admitBy: 'code', reentry: true, doorsOpenAtMs: 100, doorsCloseAtMs: 200, ...policy },
  );

it.each([
  ['a valid ticket', {}, {}, {}],
  ['a door for every seat', { gate: null }, {}, {}],
  ['a fan coming back', {}, { state: 'exited' }, {}],
  ['a document alone', { code: undefined, documentHash: 'hers' }, {}, { admitBy: 'document' }],
  ['a code with its document', { documentHash: 'hers' }, {}, { admitBy: 'both' }],
  ['a ticket issued after the last sync', { offline: true }, undefined, {}],
])('admits %s', (_, scan, ticket, policy) => {
  expect(judge(scan, ticket, policy)).toEqual({ verdict: 'admitted', nextState: 'inside' });
});

it.each([
  ['invalid', { code: { status: 'invalid' } }, undefined, {}],
  ['wrong_show', {}, undefined, { showId: 'semi' }],
  ['void', {}, { state: 'void' }, {}],
  ['stale_code', { code: stale }, {}, {}],
  ['no_ticket', {}, undefined, {}],
  ['no_ticket', { code: undefined, documentHash: 'his', offline: true }, undefined, { admitBy: 'document' }],
  ['already_used', {}, { state: 'exited' }, { reentry: false }],
  ['doors_not_open', { atMs: 99 }, {}, {}],
  ['doors_closed', { atMs: 200 }, {}, {}],
  ['needs_code', { code: undefined, documentHash: 'hers' }, {}, { admitBy: 'both' }],
  ['needs_document', {}, {}, { admitBy: 'document' }],
  ['document_mismatch', { documentHash: 'his' }, {}, { admitBy: 'both' }],
  ['needs_network', { offline: true, documentHash: 'hers' }, undefined, { admitBy: 'both' }],
  ['not_inside', { direction: 'out' }, {}, {}],
  ['no_reentry', { direction: 'out' }, { state: 'inside' }, { reentry: false }],
])('refuses with %s and changes nothing', (verdict, scan, ticket, policy) => {
  expect(judge(scan, ticket, policy)).toEqual({ verdict });
});

it('says when and where a ticket was used, and which gate is right', () => {
  expect(judge({}, { state: 'inside', lastPassage })).toEqual({ verdict: 'already_used', lastPassage });
  expect(judge({ gate: 'B' }, {})).toEqual({ verdict: 'wrong_gate', rightGate: 'A' });
});

it('answers a late repeat as it did the first time', () => {
  const repeat = { scanId: 'earlier', code: stale, atMs: 999 };
  expect(judge(repeat, { state: 'inside', lastPassage })).toEqual({ verdict: 'admitted' });
});

it('lets a fan out, also past an offline scanner that missed the entry', () => {
  const exited = { verdict: 'exited', nextState: 'exited' };
  expect(judge({ direction: 'out' }, { state: 'inside' })).toEqual(exited);
  expect(judge({ direction: 'out', offline: true }, {})).toEqual(exited);
});
