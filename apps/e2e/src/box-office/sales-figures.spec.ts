import { cancelShow, changeShow } from '@frontrow/contracts/match';
import { readOrder, readSalesFigures, refundAnyOrder } from '@frontrow/contracts/order';
import * as ticket from '@frontrow/contracts/ticket';
import { sumSales } from '@frontrow/order/dashboard/sum-sales';
import { addUnnumberedArea, rectangle, removeSeats } from '@frontrow/seat-map';
import { times } from '../purchase/outcomes';
import { auditBox } from '../support/audit-box';
import { buy, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale, smallLayout } from '../support/shows';
import { startTestBox } from '../support/test-box';
import { Desk, range } from './desk';

let box;
beforeAll(async () => (box = await startTestBox()));
afterEach(() => jest.restoreAllMocks());
afterAll(() => box.stop());

const onSale = async (options) => new Desk(box, await createShowOnSale(box, options));

it('reports sales by tier and over time, net of refunds and at the prices that were paid', async () => {
  const at = await onSale({ plan: removeSeats(smallLayout(), [5]) });
  const { order, buyer } = await buy(box, at.show, [0, 1, 20]);
  await at.add(await at.block('Press', [2]));
  await at.hold([3]);
  await at.call(changeShow, { body: { prices: at.show.prices.map(({ tierId }) => ({ tierId, priceFen: 1 })) } });
  expect(await buyer.fan.expect(readOrder, { params: { orderId: order.id } })).toEqual(order);
  await at.call(refundAnyOrder, {
    params: { orderId: order.id },
    body: { lineIds: [order.lines[0].id], feePercent: 10, note: 'Ill' },
  });

  const figures = await at.call(readSalesFigures);
  expect(figures).toMatchObject({ tickets: 2, revenueFen: 91_800, refundedFen: 52_200, periodMs: 60_000 });
  expect(figures.tiers.map(({ revenueFen }) => revenueFen).sort()).toEqual([28_000, 63_800]);
  expect(figures.periods.reduce((sum, { revenueFen }) => sum + revenueFen, 0)).toBe(91_800);
  expect((await at.call(ticket.readSeatStates)).states.slice(0, 6)).toBe('asshar');
});

it('counts a moved ticket in its new tier, and a fee that a cancellation gives back as refunded', async () => {
  const at = await onSale();
  const { order, buyer, tickets } = await buy(box, at.show, [0, 1]);
  await at.call(ticket.moveTicket, { params: { ticketId: tickets[1].id }, body: { seat: 20 } });
  await at.call(refundAnyOrder, {
    params: { orderId: order.id },
    body: { lineIds: [order.lines[0].id], feePercent: 10, note: 'Ill' },
  });
  const figures = () => sumSales(box.database('order'), at.show.id);
  const [vip, standard] = at.show.prices.map(({ tierId }) => tierId);
  await eventually(async () => {
    const { tiers } = await figures();
    expect(tiers).toContainEqual({ tierId: vip, tickets: 0, revenueFen: 5800 });
    expect(tiers).toContainEqual({ tierId: standard, tickets: 1, revenueFen: 58_000 });
  });

  await at.call(cancelShow);
  await buyer.until(order, 'refunded');
  expect(await figures()).toMatchObject({ tickets: 0, revenueFen: 0, refundedFen: 116_000 });
});

it('imports a list that takes several inserts, and lets a crowd of watchers share one read', async () => {
  const layout = smallLayout();
  const floor = {
    name: 'Floor',
    tierId: layout.tiers[0].id,
    capacity: 700,
    outline: rectangle({ x: 0, y: 700 }, 99, 99),
  };
  const at = await onSale({ plan: addUnnumberedArea(layout, floor) });
  const partner = await at.block('Partner', range(150, 700));
  expect(await at.import(partner, times(600, newPerson))).toEqual({ added: 600, known: 0 });
  expect(await at.orders()).toHaveLength(600);

  const reads = jest.spyOn(box.database('order'), 'rows');
  await Promise.all(times(30, () => at.call(readSalesFigures)));
  expect(reads.mock.calls.filter(([sql]) => sql.includes('FROM sold_line'))).toHaveLength(1);
});

it('keeps every promise', async () => expect(await auditBox(box)).toEqual([]));
