import { judgeScan } from '.';

const code = { status: 'valid', printed: false, ticketId: 't', showId: 'final', shareNumber: 0 };
const stale = { ...code, status: 'stale' };
const lastPassage = { atMs: 120, gate: 'A' };
const judge = (scan, ticket, policy) =>
  judgeScan(
    { atMs: 150, direction: 'in', gate: 'A', code, ...scan },
    ticket && { state: 'valid', gate: 'A', documentHash: 'hers', revokedShareNumber: 1, ...ticket },
    { showId: 'final', admitBy: 'code', reentry: true, doorsOpenAtMs: 100, doorsCloseAtMs: 200, ...policy },
  );

it.each([
  ['a valid ticket', {}, {}, {}],
  ['a door for every seat', { gate: null }, {}, {}],
  ['a link made after one was revoked', { code: { ...code, shareNumber: 2 } }, {}, {}],
  ['a fan coming back', {}, { state: 'exited' }, {}],
  ['a document alone', { code: undefined, documentHash: 'hers' }, {}, { admitBy: 'document' }],
  ['a code with its document', { documentHash: 'hers' }, {}, { admitBy: 'both' }],
  ['a ticket issued after the last sync', { offline: true }, undefined, {}],
])('admits %s', (_, scan, ticket, policy) => {
  expect(judge(scan, ticket, policy)).toEqual({ verdict: 'admitted' });
});

it.each([
  ['invalid', { code: { status: 'invalid' } }, undefined, {}],
  ['wrong_show', {}, undefined, { showId: 'semi' }],
  ['void', {}, { state: 'void' }, {}],
  ['void', {}, {}, { cancelled: true }],
  ['link_revoked', { code: { ...code, shareNumber: 1 } }, {}, {}],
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
])('refuses with %s', (verdict, scan, ticket, policy) => {
  expect(judge(scan, ticket, policy)).toEqual({ verdict });
});

it('says when and where a ticket was used, and keeps a seat to its gate', () => {
  expect(judge({}, { state: 'inside', lastPassage })).toEqual({ verdict: 'already_used', lastPassage });
  expect(judge({ gate: 'B' }, {})).toEqual({ verdict: 'wrong_gate' });
});

it('lets a fan out, also past an offline scanner that missed the entry', () => {
  const exited = { verdict: 'exited' };
  expect(judge({ direction: 'out' }, { state: 'inside' })).toEqual(exited);
  expect(judge({ direction: 'out', offline: true }, {})).toEqual(exited);
});
