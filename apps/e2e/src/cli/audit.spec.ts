import type { DomainApp } from '@frontrow/contracts';
import { audit, findingKinds, type FindingKind } from '@frontrow/promises';
import { newId } from '@frontrow/secrets';
import { Peers } from '@frontrow/service';
import { auditBox } from '../support/audit-box';
import { buy, Buyer } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { startTestBox, type TestBox } from '../support/test-box';

let box: TestBox;
beforeAll(async () => {
  box = await startTestBox({ settings: { purchaseWritesPerSecond: 1000 } });
});
afterEach(forgetShows);
afterAll(() => box.stop());

/** Seats 0 and 1 are bought at ¥580 each, and seat 2 is ordered but unpaid. */
async function scene() {
  const { show } = await createShowOnSale(box, { maxPerAccount: 2 });
  const waiting = new Buyer(box, show);
  const hold = await waiting.hold({ seats: [2] });
  await waiting.order(hold);
  const { order, tickets } = await buy(box, show, [0, 1]);
  const { paymentId } = await eventually(async () => {
    const sql = 'SELECT id AS paymentId FROM payment WHERE orderId = ? AND paidLines IS NOT NULL';
    const row = await box.database('payment').row<{ paymentId: string }>(sql, [order.id]);
    if (!row) throw new Error('Not allocated yet');
    return row;
  });
  const [{ id: ticket, lineId: line }] = tickets;
  const ids = { show: show.id, hold: hold.id, order: order.id, payment: paymentId, ticket, line };
  const named: Record<string, string> = { ...ids, new: newId() };
  return {
    ...ids,
    /** Runs "app: SQL", in which $name stands for one of the scene's ids. */
    async plant(statements: string[]) {
      for (const statement of statements) {
        const [app, sql] = statement.split(': ');
        await box.database(app as DomainApp).run(sql.replace(/\$(\w+)/g, (_, name) => `'${named[name]}'`));
      }
    },
    findings: (options = {}) => auditBox(box, { patienceMs: 0, ...options }),
  };
}

const voidLine = [
  "ticket: UPDATE ticket SET status = 'void' WHERE id = $ticket",
  "ticket: UPDATE line SET status = 'void' WHERE id = $line",
  "ticket: UPDATE seat SET status = 'available', holdId = NULL WHERE showId = $show AND seat = (SELECT seat FROM line WHERE id = $line)",
];
const requestRefund = (refundFen: number, feeFen = 0) =>
  `order: INSERT INTO refund_request (id, orderId, showId, paymentId, reason, amountFen, shares, createdAt) VALUES
    ($new, $order, $show, $payment, 'fan', ${refundFen},
     JSON_ARRAY(JSON_OBJECT('lineId', $line, 'refundFen', ${refundFen}, 'feeFen', ${feeFen})), NOW())`;
const recordRefund = (fen: number) =>
  `payment: INSERT INTO refund
    (id, paymentId, orderId, accountId, showId, channel, reason, amountFen, refundedLines, status, round, createdAt)
    VALUES ($new, $payment, $order, $new, $show, 'alipay', 'fan', ${fen}, '[]', 'succeeded', 1, NOW())`;
const captureAgain = (transactionId: string) =>
  `payment: INSERT INTO payment
    (id, orderId, ordinal, accountId, showId, channel, amountFen, status, createdAt, expiresAt, transactionId)
    SELECT $new, orderId, 9, accountId, showId, channel, amountFen, status, createdAt, expiresAt, ${transactionId}
    FROM payment WHERE id = $payment`;
const scan = (outcome: string, { offline = false, method = 'code' } = {}) =>
  `ticket: INSERT INTO scan (scanId, showId, ticketId, scannerId, scannedAt, outcome, method, offline)
    VALUES ($new, $show, $ticket, $new, NOW(), '${outcome}', '${method}', ${offline})`;
const withoutCapture = [
  'payment: DELETE FROM payment WHERE orderId = $order',
  'order: UPDATE orders SET paymentId = NULL WHERE id = $order',
];

describe('sound data', () => {
  it('raises no alarm while fans are buying', async () => {
    const { show } = await createShowOnSale(box);
    let buying = true;
    const sale = Promise.all(
      Array.from({ length: 6 }, async (_, lane) => {
        for (let seat = lane * 8; seat < lane * 8 + 8; seat += 2) {
          await buy(box, show, [seat, seat + 1]);
        }
      }),
    ).finally(() => (buying = false));
    while (buying) expect(await auditBox(box, { pageSize: 3 })).toEqual([]);
    await sale;

    const { checked, complete } = await audit(box.service('payment').get(Peers), { pageSize: 5 });
    expect({ checked, complete }).toEqual({ checked: { shows: 1, holds: 0, orders: 24 }, complete: true });
  });

  it.each<[string, string[]]>([
    ['a refund less a fee', [...voidLine, requestRefund(52_200, 5800), recordRefund(52_200)]],
    ['a comp', [...withoutCapture, "order: UPDATE orders SET source = 'comp' WHERE id = $order"]],
    ['an outside sale', [...withoutCapture, "order: UPDATE orders SET source = 'outside' WHERE id = $order"]],
    [
      'an order that a coupon made free',
      [
        ...withoutCapture,
        'order: UPDATE orders SET totalFen = 0 WHERE id = $order',
        'order: UPDATE order_line SET discountFen = priceFen WHERE orderId = $order',
      ],
    ],
    ['going out and in again', [scan('admitted'), scan('exited'), scan('admitted')]],
    ['an offline double entry, which sync reports', [scan('admitted'), scan('admitted', { offline: true })]],
    ["a supervisor's override", [scan('admitted'), scan('admitted', { method: 'supervisor' })]],
  ])('allows %s', async (_, statements) => {
    const { plant, findings } = await scene();
    await plant(statements);
    expect(await findings()).toEqual([]);
  });

  it('waits for unfinished work, and does not hold it against a stopped installation', async () => {
    const { plant, findings, order, line } = await scene();
    await plant(voidLine);
    expect(await findings()).toMatchObject([{ kind: 'void_without_refund', orderId: order, lineId: line }]);
    expect(await findings({ stopped: true })).toEqual([]);

    const peers = box.service('user').get(Peers);
    let looks = 0;
    const refundsLate: Pick<Peers, 'expect'> = {
      async expect(route, input) {
        const isLook = route.app === 'order' && JSON.stringify(input).includes(order);
        if (isLook && ++looks === 3) await plant([requestRefund(58_000), recordRefund(58_000)]);
        return peers.expect(route, input);
      },
    };
    expect((await audit(refundsLate)).findings).toEqual([]);
  });
});

describe('a planted breach', () => {
  const breaches: Record<FindingKind, string[]> = {
    seat_with_two_owners: ['ticket: UPDATE seat SET holdId = $hold WHERE showId = $show AND seat = 0'],
    seat_without_owner: ["ticket: UPDATE seat SET status = 'sold' WHERE showId = $show AND seat = 9"],
    ticket_without_seat: ["ticket: UPDATE seat SET status = 'available' WHERE showId = $show AND seat = 0"],
    hold_without_seat: ["ticket: UPDATE hold SET seats = '[2, 0]' WHERE id = $hold"],
    capacity_differs: ['ticket: DELETE FROM seat WHERE showId = $show AND seat = 9'],
    document_used_twice: [
      'ticket: ALTER TABLE line DROP KEY oneLinePerDocument',
      "ticket: UPDATE line SET documentHash = 'same' WHERE orderId = $order",
    ],
    cap_passed: ['ticket: UPDATE line SET accountId = $new, slot = seat WHERE showId = $show'],
    captured_but_unpaid: [
      ...voidLine,
      "order: UPDATE orders SET status = 'expired', paidAt = NULL, paymentId = NULL WHERE id = $order",
    ],
    extra_capture_kept: [captureAgain("'another'")],
    paid_without_tickets: [
      'ticket: DELETE FROM ticket WHERE id = $ticket',
      "ticket: UPDATE line SET status = 'claimed' WHERE id = $line",
      "order: UPDATE orders SET status = 'paid' WHERE id = $order",
    ],
    ticket_missing: ['ticket: DELETE FROM ticket WHERE id = $ticket'],
    void_without_refund: voidLine,
    refund_not_recorded: [...voidLine, requestRefund(58_000)],
    on_time_not_served: ["order: UPDATE orders SET status = 'unfulfilled' WHERE id = $order"],
    ticket_without_payment: withoutCapture,
    ticket_without_line: ['ticket: DELETE FROM line WHERE id = $line'],
    amounts_differ: ['payment: UPDATE payment SET amountFen = 1 WHERE id = $payment'],
    line_over_refunded: [...voidLine, requestRefund(58_000, 1), recordRefund(58_000)],
    capture_over_refunded: [recordRefund(116_001)],
    issued_twice: [
      'ticket: ALTER TABLE ticket DROP KEY oneTicketPerLine, ADD KEY (lineId)',
      'ticket: INSERT INTO ticket (id, lineId, showId, seat) SELECT $new, id, showId, seat FROM line WHERE id = $line',
    ],
    capture_counted_twice: [captureAgain('transactionId')],
    hold_overdue: ['ticket: UPDATE hold SET expiresAt = NOW() - INTERVAL 6 SECOND WHERE id = $hold'],
    admitted_twice: [scan('admitted'), scan('admitted')],
  };

  it.each(Object.keys(breaches) as FindingKind[])('is found: %s', async (kind) => {
    const { plant, findings } = await scene();
    await plant(breaches[kind]);
    const { promise, ids } = findingKinds[kind];
    const named = Object.fromEntries(ids.map((id) => [id, expect.anything()]));
    expect(await findings()).toContainEqual(expect.objectContaining({ kind, promise, ...named }));
  });

  it('is found: a live ticket whose money went back', async () => {
    const { plant, findings, ticket } = await scene();
    await plant([requestRefund(52_200, 5800), recordRefund(52_200)]);
    expect(await findings()).toMatchObject([{ kind: 'ticket_without_payment', ticketId: ticket }]);
  });
});

/** So that each audit sees only its own test's data. */
async function forgetShows() {
  const tables = {
    ticket: ['ticket', 'line', 'hold', 'show_copy'],
    order: ['orders'],
    payment: ['payment'],
  };
  for (const [app, names] of Object.entries(tables)) {
    for (const name of names) await box.database(app as DomainApp).run(`DELETE FROM ${name}`);
  }
}
