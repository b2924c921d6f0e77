import { changeShow } from '@frontrow/contracts/match';
import * as routes from '@frontrow/contracts/ticket';
import { Outbox } from '@frontrow/messaging';
import { newId } from '@frontrow/secrets';
import { Transitions } from '@frontrow/state-machine';
import { ticketLifecycle } from '@frontrow/state-machine/lifecycles';
import { hashDocument } from '@frontrow/ticket-code';
import { TicketCodeIssuer } from '@frontrow/ticket-code/node';
import { Limits } from '@frontrow/ticket/lines/limits';
import { Passages } from '@frontrow/ticket/scans/passages';
import { ScanTickets } from '@frontrow/ticket/scans/scan-tickets';
import { ShowCopies } from '@frontrow/ticket/shows/show-copies';
import { buy } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { startTestBox } from '../support/test-box';
import { codeOf, gatedLayout, pairedDevice } from './doors';

let box, show, params, east, west, stock;

beforeAll(async () => {
  box = await startTestBox();
  ({ show } = await createShowOnSale(box, { plan: gatedLayout(), maxPerAccount: 20, show: { reentry: true } }));
  params = { showId: show.id };
  [east, west] = [await pairedDevice(box, 'East 1'), await pairedDevice(box, 'West 1')];
  stock = await stockOf(show, [...Array(20).keys()]);
});
afterAll(() => box.stop());

async function stockOf(of, seats) {
  const { tickets, people, buyer } = await buy(box, of, seats);
  return tickets.map((ticket, index) => ({ ...ticket, ...people[index], owner: buyer.fan }));
}

const service = (kind) => box.service('ticket').get(kind);
const scan = (body, key, device = east) => device.expect(routes.scanTicket, { params, body, key });
const verdictOn = async (ticket, body, key) => (await scan({ code: codeOf(ticket), ...body }, key)).verdict;
const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();
const offline = ({ id }, at, verdict = 'admitted') => ({ key: newId(), ticketId: id, verdict, method: 'code', at });
const sync = (device, ...scans) => device.expect(routes.syncScans, { params, body: { scans } });
const logOf = async ({ id }, query) =>
  (await box.admin.expect(routes.listScans, { params, query: { limit: 500, ...query } })).items.filter(
    ({ ticketId }) => ticketId === id,
  );
const conflictsOf = (ticket) => logOf(ticket, { conflictsOnly: true });
const statusOf = async ({ id, owner }) => (await owner.expect(routes.readTicket, { params: { ticketId: id } })).status;
const voidTicket = ({ id }) =>
  box
    .database('ticket')
    .transaction((tx) => service(Transitions).apply(tx, ticketLifecycle, 'void', { where: { id } }));

describe('fifty simultaneous scans', () => {
  const admittedOf = async (scanOnce) =>
    (await Promise.all(Array.from({ length: 50 }, scanOnce))).filter(({ verdict }) => verdict === 'admitted').length;

  function onFiftyInstances(passages) {
    const code = codeOf(stock.pop());
    const parts = [box.database('ticket'), passages, ...[ShowCopies, TicketCodeIssuer, Limits].map(service)];
    return admittedOf(() => new ScanTickets(...parts).scan(show.id, east.id, newId(), { code }));
  }

  it('admit one', async () => {
    const code = codeOf(stock.pop());
    expect(await admittedOf(() => scan({ code }))).toBe(1);
  });

  it('admit one when each reaches a different instance', async () => {
    expect(await onFiftyInstances(service(Passages))).toBe(1);
  });

  it('admit more without the row lock and the status guard', async () => {
    const unguarded = Object.assign(Object.create(service(Transitions)), { guard: () => 'TRUE' });
    const unlocked = Object.assign(new Passages(unguarded, service(Outbox)), { lock: async () => {} });
    expect(await onFiftyInstances(unlocked)).toBeGreaterThan(1);
  });
});

describe('online', () => {
  it('lets only one of a simultaneous refund and scan win', async () => {
    for (const [index, ticket] of stock.splice(0, 4).entries()) {
      const late = new Promise((resolve) => setTimeout(resolve, index * 8));
      const outcome = await Promise.all([verdictOn(ticket), late.then(() => voidTicket(ticket))]);
      expect([
        ['admitted', 0],
        ['void', 1],
      ]).toContainEqual(outcome);
    }
  });

  it('refuses an old screenshot and the wrong gate, then admits, and says where a used ticket went in', async () => {
    const ticket = stock.pop();
    expect((await scan({ code: codeOf(ticket, 60_000) })).verdict).toBe('stale_code');
    expect(await scan({ code: codeOf(ticket), gate: 'West' })).toMatchObject({
      verdict: 'wrong_gate',
      place: { gate: 'East' },
    });
    expect(await scan({ code: codeOf(ticket), gate: 'East' })).toMatchObject({
      verdict: 'admitted',
      maskedName: ticket.attendee.maskedName,
    });
    expect(await scan({ code: codeOf(ticket) })).toMatchObject({
      verdict: 'already_used',
      lastPassage: { gate: 'East' },
    });
  });

  it('answers a repeat as it did at first, even after an exit, and announces only the first entry', async () => {
    const ticket = stock.pop();
    const added = jest.spyOn(service(Outbox), 'add');
    expect(await verdictOn(ticket, {}, 'lost')).toBe('admitted');
    expect(await verdictOn(ticket, { direction: 'out' })).toBe('exited');
    expect(await verdictOn(ticket, { code: codeOf(ticket, 60_000) }, 'lost')).toBe('admitted');
    expect(await statusOf(ticket)).toBe('exited');
    expect(await verdictOn(ticket)).toBe('admitted');
    const entries = added.mock.calls.flatMap(([, events]) => events).flatMap(({ payload }) => payload.entries ?? []);
    expect(entries).toMatchObject([{ ticketId: ticket.id, accountId: ticket.owner.id }]);
  });

  it('lets a supervisor undo and override, on the record', async () => {
    const ticket = stock.pop();
    const ruling = { params: { ticketId: ticket.id }, body: { reason: 'Scanned by mistake' } };
    await verdictOn(ticket);
    expect(await box.actors.staff('gate').call(routes.undoPassage, ruling)).toMatchObject({ code: 'FORBIDDEN' });
    await box.admin.expect(routes.undoPassage, ruling);
    expect(await statusOf(ticket)).toBe('valid');
    await box.admin.expect(routes.overrideEntry, ruling);
    expect(await verdictOn(ticket)).toBe('already_used');
    expect((await logOf(ticket)).slice(1)).toMatchObject([
      { outcome: 'admitted', method: 'supervisor', latest: true },
      { outcome: 'undone', reason: 'Scanned by mistake' },
      { outcome: 'admitted', method: 'code', scanner: 'East 1', latest: false },
    ]);
  });

  it('admits by document, or by code and document, as the show asks', async () => {
    const other = (await createShowOnSale(box, { show: { admitBy: 'document' } })).show;
    const [first, second] = await stockOf(other, [0, 1]);
    const at = { showId: other.id };
    const ask = async (body) => (await east.expect(routes.scanTicket, { params: at, body })).verdict;
    expect(await ask({ code: codeOf(stock[0]) })).toBe('wrong_show');
    expect(await ask({ code: codeOf(first) })).toBe('needs_document');
    expect(await ask({ documentNumber: 'E12345678' })).toBe('no_ticket');
    expect(await ask({ documentNumber: ` ${first.documentNumber.toLowerCase()}` })).toBe('admitted');

    await box.admin.expect(changeShow, { params: at, body: { admitBy: 'both' } });
    await eventually(async () =>
      expect(await ask({ documentNumber: 'E1', code: codeOf(second, 0) })).toBe('document_mismatch'),
    );
    expect(await ask({ code: codeOf(second), documentNumber: second.documentNumber })).toBe('admitted');
    const { items } = await box.admin.expect(routes.listScans, { params: at });
    expect(items.filter(({ outcome }) => outcome === 'admitted').map(({ method }) => method)).toEqual([
      'both',
      'document',
    ]);
    expect(await box.admin.expect(routes.readAttendance, { params: at })).toMatchObject({ tickets: 2, inside: 2 });

    const manifest = await east.expect(routes.readManifest, { params: at });
    expect(JSON.stringify(manifest)).not.toContain(first.documentNumber);
    expect(manifest.tickets.find(({ id }) => id === first.id).documentHash).toBe(
      hashDocument(manifest.show.documentKey, first.documentNumber),
    );
  });

  it('admits a printed ticket', async () => {
    const ticket = stock.pop();
    const { tickets } = await box.admin.expect(routes.printTickets, { body: { lineIds: [ticket.lineId] } });
    await scan({ code: tickets[0].printedCode });
    expect(await logOf(ticket)).toMatchObject([{ outcome: 'admitted', method: 'paper' }]);
  });
});

describe('at sync', () => {
  it('reports two offline devices admitting one ticket, once, whichever syncs first', async () => {
    const ticket = stock.pop();
    const [earlier, later] = [{ ...offline(ticket, ago(9)), gate: 'East' }, offline(ticket, ago(5))];
    await sync(west, later);
    await sync(east, earlier);
    await sync(west, later);
    expect(await conflictsOf(ticket)).toMatchObject([
      { conflict: 'double_entry', scanner: 'West 1', offline: true, earlier: { at: earlier.at, gate: 'East' } },
    ]);
    expect(await logOf(ticket)).toHaveLength(2);
  });

  it('withdraws a double entry that a late exit explains', async () => {
    const ticket = stock.pop();
    await sync(east, offline(ticket, ago(9)), offline(ticket, ago(3)));
    expect(await conflictsOf(ticket)).toHaveLength(1);
    await sync(west, offline(ticket, ago(6), 'exited'));
    expect([await conflictsOf(ticket), await statusOf(ticket)]).toEqual([[], 'inside']);
  });

  it('reports an admitted void ticket, which stays void', async () => {
    const ticket = stock.pop();
    await voidTicket(ticket);
    await sync(east, offline(ticket, ago(1)));
    expect([await conflictsOf(ticket), await statusOf(ticket)]).toMatchObject([
      [{ conflict: 'void_admitted' }],
      'void',
    ]);
  });

  it('counts a scan once when its reply was lost and the scanner then judged it itself', async () => {
    const ticket = stock.pop();
    const again = offline(ticket, ago(0));
    await verdictOn(ticket, {}, again.key);
    await sync(east, again);
    expect(await logOf(ticket)).toMatchObject([{ offline: false, conflict: null }]);
  });

  it('pages through every ticket, and then brings only what changed', async () => {
    await box.database('ticket').run('UPDATE ticket SET changedAt = ?', [new Date(ago(1))]);
    const ids = [];
    let page = { more: true };
    while (page.more) {
      page = await east.expect(routes.readManifest, { params, query: { after: page.cursor, limit: 7 } });
      ids.push(...page.tickets.map(({ id }) => id));
    }
    expect([ids.length, new Set(ids).size]).toEqual([20, 20]);
    const ticket = stock.pop();
    await voidTicket(ticket);
    const { tickets } = await east.expect(routes.readManifest, { params, query: { after: page.cursor } });
    expect(tickets).toMatchObject([{ id: ticket.id, status: 'void' }]);
  });
});

describe('a device', () => {
  it('pairs once, reaches gate routes alone, and is shut out when revoked', async () => {
    const { code } = await box.admin.expect(routes.addDevice, { body: { name: 'Spare' } });
    const pair = () => box.actors.anyone.call(routes.pairDevice, { body: { code: ` ${code.toLowerCase()}` } });
    expect([await pair(), await pair()]).toMatchObject([
      { accessToken: expect.any(String) },
      { code: 'WRONG_PAIRING_CODE' },
    ]);

    const device = await pairedDevice(box);
    for (const route of [routes.listTickets, routes.listDevices, routes.readAttendance]) {
      expect(await device.call(route, { params })).toMatchObject({ code: 'FORBIDDEN' });
    }
    await box.admin.expect(routes.revokeDevice, { params: { deviceId: device.id } });
    const answers = await Promise.all([
      device.call(routes.readManifest, { params }),
      device.call(routes.scanTicket, { params, body: { code: 'x' } }),
      device.call(routes.syncScans, { params, body: { scans: [offline(stock[0], ago(0))] } }),
    ]);
    expect(answers.map(({ code }) => code)).toEqual(Array(3).fill('SIGN_IN_NEEDED'));
  });
});

describe('a share link', () => {
  it('shows the ticket to anyone until it is revoked, which also ends the codes that it gave out', async () => {
    const ticket = stock.pop();
    const mine = { params: { ticketId: ticket.id } };
    const open = ({ url }) =>
      box.actors.anyone.call(routes.readSharedTicket, { params: { token: url.split('/').pop() } });
    expect(await box.actors.fan().call(routes.shareTicket, mine)).toMatchObject({ code: 'NOT_FOUND' });
    const link = await ticket.owner.expect(routes.shareTicket, mine);
    expect(await ticket.owner.expect(routes.shareTicket, mine)).toEqual(link);
    const loaded = await open(link);
    expect(Object.keys(loaded).sort()).toEqual(['attendee', 'credential', 'place', 'show', 'status']);

    await ticket.owner.expect(routes.revokeShare, mine);
    const next = await box.admin.expect(routes.shareAnyTicket, mine);
    expect(await open(link)).toMatchObject({ code: 'NOT_FOUND' });
    expect(await verdictOn(loaded)).toBe('link_revoked');
    expect(await verdictOn(await open(next))).toBe('admitted');
  });
});
