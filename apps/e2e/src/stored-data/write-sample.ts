import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { Lifetime } from '@frontrow/cli';
import { backUp } from '@frontrow/cli/backups/back-up';
import { listLedgerEntries, readLedgerMonth, type LedgerMonth } from '@frontrow/contracts/payment';
import { scanTicket } from '@frontrow/contracts/ticket';
import { enrolStaff, type Person } from '@frontrow/contracts/user';
import { generateSandboxKeys, SandboxClient, sandboxSettings, startSandbox } from '@frontrow/sandbox';
import { freePort } from '@frontrow/servers';
import { DateTime } from 'luxon';
import { codeOf } from '../gate/doors';
import { Scorer } from '../live/matches';
import { feeOf, paidButNotIssued, refund, refundedFen } from '../refunds/box-office';
import { accept, offer } from '../support-desk/desk';
import { Buyer, type Purchase } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { signInFan } from '../support/sign-in';
import { openFolder, type OpenFolder } from './open-folder';

interface Bought {
  accountId: string;
  orderId: string;
  people: Person[];
  /** What the fan's phone keeps, and makes its codes from. */
  credentials: (string | null)[];
}

/** What people knew and held when the backup was taken. A later release may add to this, but not change it. */
export interface Notes {
  staff: { username: string; password: string };
  showId: string;
  /** Its first ticket has been scanned. */
  paid: Bought & { phone: string };
  refunded: Bought;
  transferred: Bought & { receiverId: string };
  /** Paid, with its message still on the way to `ticket`. */
  unissued: Pick<Bought, 'accountId' | 'orderId'>;
  ledger: { month: string; balances: LedgerMonth['balances'] };
  match: { id: string; eventCount: number };
}

/** So that the show is still on, and its documents not yet erased, whenever the sample is opened. */
const ENDS_AT = '2099-01-01T00:00:00.000Z';

/** Runs a small event in the empty folder `dir`, and writes NAME.gz, its backup, and NAME.json, its notes. */
export async function writeSample(dir: string, name: string): Promise<void> {
  const lifetime = new Lifetime();
  try {
    const keys = generateSandboxKeys();
    const sandbox = await startSandbox({ keys });
    lifetime.defer(() => sandbox.close());
    const outside = { ...sandboxSettings(keys, sandbox.url), publicUrl: `http://127.0.0.1:${await freePort()}` };
    const notes = await runEvent({
      ...(await openFolder(dir, lifetime, outside)),
      sandbox: new SandboxClient(sandbox.url),
    });
    writeFileSync(`${name}.json`, `${JSON.stringify(notes, null, 2)}\n`);
  } finally {
    await lifetime.stop();
  }
  rmSync(`${name}.gz`, { force: true });
  await backUp(dir, `${name}.gz`);
  chmodSync(`${name}.gz`, 0o644);
}

async function runEvent(box: OpenFolder & { sandbox: SandboxClient }): Promise<Notes> {
  const { admin, actors } = box;
  await box.sandbox.setFaults({ refundDelayMs: 0 });
  const staff = { username: 'lin.yue', password: 'only-for-this-sample' };
  const body = { ...staff, name: 'Lin Yue', roles: ['operator' as const] };
  await actors.service(box.service('user').url).expect(enrolStaff, { body });
  const terms = { endsAt: ENDS_AT, realName: 'relaxed', refundLadder: feeOf(10) } as const;
  const { show } = await createShowOnSale(box, { show: terms });

  const [fan, giver, receiver] = [await signInFan(box), await signInFan(box), await signInFan(box, 'en')];
  const paid = await new Buyer(box, show, fan).buy({ seats: [0, 1] }, 'wechat');
  const refunded = await new Buyer(box, show).buy({ seats: [2] });
  const transferred = await new Buyer(box, show, giver).buy({ seats: [3] });
  await refund(refunded, [0]);
  await refundedFen(refunded, 1);
  for (const ticket of transferred.tickets) await accept(receiver, await offer(giver, ticket));
  for (const ticket of paid.tickets.slice(0, 1)) {
    await admin.expect(scanTicket, { params: { showId: show.id }, body: { code: codeOf(ticket) } });
  }
  const scorer = new Scorer(admin, show.matches[0]?.id ?? '');
  for (const team of [0, 1, 0] as const) await scorer.tap({ action: 'point', team });
  const unissued = await paidButNotIssued(box, show, [4]);

  const query = { month: DateTime.now().setZone('Asia/Shanghai').toFormat('yyyy-MM') };
  await eventually(async () => {
    const { items } = await admin.expect(listLedgerEntries, { query });
    const isPosted = items.some(({ kind, orderId }) => kind === 'sale' && orderId === unissued.order.id);
    if (!isPosted) throw new Error('The last sale is not in the ledger yet.');
  });
  return {
    staff,
    showId: show.id,
    paid: { ...noteOf(paid), phone: fan.phone },
    refunded: noteOf(refunded),
    transferred: { ...noteOf(transferred), receiverId: receiver.id },
    unissued: { accountId: unissued.buyer.fan.id, orderId: unissued.order.id },
    ledger: { ...query, balances: (await admin.expect(readLedgerMonth, { query })).balances },
    match: { id: scorer.matchId, eventCount: scorer.events.length },
  };
}

function noteOf({ buyer, order, people, tickets }: Purchase): Bought {
  return { accountId: buyer.fan.id, orderId: order.id, people, credentials: tickets.map((each) => each.credential) };
}
