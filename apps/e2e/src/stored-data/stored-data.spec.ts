// Each release leaves a backup in ./releases, which every later one must open. Their keys guard nothing.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Lifetime, migrate, provision } from '@frontrow/cli';
import { restore } from '@frontrow/cli/backups/restore';
import { withConnection } from '@frontrow/cli/installation/connect';
import { MARK_TABLE } from '@frontrow/cli/installation/database-mark';
import { domainApps } from '@frontrow/contracts';
import { readShow, scoreMatch } from '@frontrow/contracts/match';
import { readOrder, revealOrder } from '@frontrow/contracts/order';
import { readLedgerMonth } from '@frontrow/contracts/payment';
import { listTickets, scanTicket } from '@frontrow/contracts/ticket';
import { signInStaff } from '@frontrow/contracts/user';
import { readLayout } from '@frontrow/contracts/venue';
import { makeCode } from '@frontrow/ticket-code';
import { findOrders } from '../support-desk/desk';
import { auditBox } from '../support/audit-box';
import { Buyer } from '../support/buy';
import { eventually } from '../support/eventually';
import { openFolder } from './open-folder';
import { writeSample } from './write-sample';

const RELEASES = join(__dirname, 'releases');
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const { version } = readJson(__dirname, '../../../../package.json');
const releases = new Set([version, ...readdirSync(RELEASES).map((name) => name.replace(/\.\w+$/, ''))]);

const root = mkdtempSync(join(tmpdir(), 'frontrow-stored-'));
beforeAll(async () => {
  jest.spyOn(console, 'log').mockReturnValue();
  if (process.env.WRITE_STORED_DATA) await writeSample(join(root, 'new'), join(RELEASES, version));
});
afterAll(() => rmSync(root, { recursive: true }));

describe.each([...releases])('the data of %s', (release) => {
  const lifetime = new Lifetime();
  let box, notes;
  beforeAll(async () => {
    notes = readJson(RELEASES, `${release}.json`);
    await restore(join(RELEASES, `${release}.gz`), join(root, release));
    box = await openFolder(join(root, release), lifetime);
  });
  afterAll(() => lifetime.stop());

  const orderOf = ({ accountId, orderId }) => box.actors.fan(accountId).expect(readOrder, { params: { orderId } });
  const ticketsOf = async (accountId) => (await box.actors.fan(accountId).expect(listTickets)).items;

  it('migrates to the tables of a new installation, so no released migration has been edited', async () => {
    const passwords = Object.fromEntries(domainApps.map((app) => [app, 'Only-for-this-test-1']));
    await migrate(await provision(box.mysqlUrl, 'fresh', passwords));
    const tablesOf = (namespace) =>
      withConnection(box.mysqlUrl, async (connection) => {
        const [rows] = await connection.query(
          `SELECT SUBSTRING_INDEX(table_schema, '_', -1) AS app, table_name, part FROM (
             SELECT table_schema, table_name, CONCAT_WS(' ', column_name, column_type, is_nullable, column_default) AS part
             FROM information_schema.columns
             UNION ALL SELECT table_schema, table_name, CONCAT_WS(' ', index_name, non_unique, seq_in_index, column_name)
             FROM information_schema.statistics
           ) parts WHERE table_schema LIKE ? AND table_name NOT IN (?, 'migrations')`,
          [`${namespace}\\_%`, MARK_TABLE],
        );
        return rows.map((row) => Object.values(row).join(' ')).sort();
      });
    const restored = await tablesOf(box.installation.namespace);
    expect(restored.length).toBeGreaterThan(500);
    expect(restored).toEqual(await tablesOf('fresh'));
  });

  it('finishes the purchase that was in flight, and keeps every promise', async () => {
    await eventually(async () => expect((await orderOf(notes.unissued)).status).toBe('issued'));
    expect(await auditBox(box)).toEqual([]);
  });

  it('opens sealed names, finds people by their keyed hashes, and lets staff sign in', async () => {
    const { orderId, phone, people } = notes.paid;
    const revealed = await box.admin.expect(revealOrder, { params: { orderId } });
    expect(revealed.phone).toContain(phone);
    expect(revealed.people).toEqual(expect.arrayContaining(people.map((person) => expect.objectContaining(person))));
    for (const text of [phone, people[0].documentNumber]) {
      expect(await findOrders(box.admin, text)).toMatchObject([{ id: orderId }]);
    }
    expect(await box.actors.anyone.expect(signInStaff, { body: notes.staff })).toHaveProperty('accessToken');
  });

  it('has its orders and its books', async () => {
    expect(await orderOf(notes.paid)).toMatchObject({ status: 'issued', totalFen: 116_000 });
    expect(await orderOf(notes.refunded)).toMatchObject({ status: 'refunded', refunds: [{ amountFen: 52_200 }] });
    expect(await ticketsOf(notes.transferred.receiverId)).toMatchObject([{ status: 'valid', received: true }]);
    const { month, balances } = notes.ledger;
    const read = await box.admin.expect(readLedgerMonth, { query: { month } });
    expect(read.balances).toEqual(expect.arrayContaining(balances.map((each) => expect.objectContaining(each))));
  });

  it("judges the codes that fans' phones have kept", async () => {
    const { paid, refunded, transferred, showId } = notes;
    const verdicts = [];
    for (const credential of [paid, refunded, transferred].flatMap(({ credentials }) => credentials)) {
      const body = { code: makeCode(credential, Date.now()) };
      verdicts.push((await box.admin.expect(scanTicket, { params: { showId }, body })).verdict);
    }
    expect(verdicts).toEqual(['already_used', 'admitted', 'void', 'void']);
  });

  it('goes on with its sale and its match', async () => {
    const show = await box.actors.anyone.expect(readShow, { params: { showId: notes.showId } });
    const layout = await box.actors.anyone.expect(readLayout, { params: { hash: show.layoutHash } });
    expect(JSON.parse(String(layout)).seats.x).toHaveLength(150);
    const buyer = new Buyer(box, show);
    expect(await buyer.tryHold({ seats: [0] })).toMatchObject({ code: 'SEAT_TAKEN' });
    const hold = await buyer.hold({ seats: [2] });
    expect(await buyer.tryOrder(hold, [notes.paid.people[0]])).toMatchObject({ code: 'DOCUMENT_TAKEN' });
    expect(await buyer.tryOrder(hold)).toMatchObject({ status: 'pending', totalFen: 58_000 });

    const { id: matchId, eventCount } = notes.match;
    const body = { action: 'point', team: 0, after: eventCount };
    const scored = await box.admin.expect(scoreMatch, { params: { matchId }, body });
    expect(scored.events).toMatchObject([{ seq: eventCount + 1 }]);
  });
});
