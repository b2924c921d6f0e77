import type { Refusal } from '@frontrow/contracts';
import {
  fapiaoIssued,
  nothingToInvoice,
  type FapiaoDetails,
  type OrderFapiao,
  type OwnFapiao,
} from '@frontrow/contracts/order';
import { Database, type Sql, type Transaction } from '@frontrow/database';
import { Keyring, newId } from '@frontrow/secrets';
import { Transitions } from '@frontrow/state-machine';
import { fapiaoLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { In, Not } from 'typeorm';
import { lockOrder, type OrderRow } from '../orders/order-row';
import { RefundRequestRow } from '../refunds/refund-request-row';
import { detailsOf, FapiaoRow, toOwnFapiao } from './fapiao-row';

/** Under the order's row lock, an order has at most one fapiao that stands, and it is for what remains paid. */
@Injectable()
export class FapiaoRequests {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly keyring: Keyring,
  ) {}

  async read(order: OrderRow): Promise<OrderFapiao> {
    const where = { orderId: order.id, status: Not('withdrawn' as const) };
    const rows = await this.database.manager.find(FapiaoRow, { where, order: { id: 'DESC' } });
    const items = rows.map((row) => toOwnFapiao(this.keyring, row));
    return { netFen: await netFenOf(this.database, order), items };
  }

  async readAll(orderIds: string[]): Promise<OwnFapiao[]> {
    const rows = await this.database.manager.find(FapiaoRow, {
      where: { orderId: In(orderIds) },
      order: { id: 'DESC' },
    });
    return rows.map((row) => toOwnFapiao(this.keyring, row));
  }

  /** The books need the title and tax number alone. The caller holds the orders' row locks. */
  async eraseEmails(tx: Transaction, orderIds: string[]): Promise<void> {
    for (const row of await tx.manager.findBy(FapiaoRow, { orderId: In(orderIds) })) {
      const sealedDetails = this.keyring.seal(JSON.stringify({ ...detailsOf(this.keyring, row), email: '' }));
      await tx.manager.update(FapiaoRow, row.id, { sealedDetails });
    }
  }

  request(orderId: string, { title, taxNumber, email }: FapiaoDetails): Promise<Refusal | undefined> {
    const details = JSON.stringify({ title: title.trim(), taxNumber, email });
    return this.database.transaction(async (tx) => {
      const order = await lockOrder(tx, orderId);
      const standing = await lockStanding(tx, orderId);
      if (standing && this.keyring.open(standing.sealedDetails) === details) return undefined;
      if (standing?.status === 'issued') return fapiaoIssued();
      return (await this.replace(tx, order, standing, this.keyring.seal(details))) ? undefined : nothingToInvoice();
    });
  }

  /** The fan need not ask again: what remains is requested with the same details. */
  async followRefund(tx: Transaction, order: OrderRow): Promise<void> {
    const standing = await lockStanding(tx, order.id);
    if (standing) await this.replace(tx, order, standing, standing.sealedDetails);
  }

  /** Returns whether anything was left to invoice. */
  private async replace(
    tx: Transaction,
    order: OrderRow,
    old: FapiaoRow | undefined,
    sealed: string,
  ): Promise<boolean> {
    if (old) {
      const action = old.status === 'issued' ? 'flag' : 'withdraw';
      await this.transitions.apply(tx, fapiaoLifecycle, action, { where: { id: old.id }, expect: 1 });
    }
    const amountFen = await netFenOf(tx, order);
    if (amountFen === 0) return false;
    await tx.manager.insert(FapiaoRow, {
      id: newId(),
      orderId: order.id,
      showTitle: order.heading.title,
      status: 'requested',
      amountFen,
      sealedDetails: sealed,
      requestedAt: new Date(),
    });
    return true;
  }
}

async function lockStanding(tx: Transaction, orderId: string): Promise<FapiaoRow | undefined> {
  const rows = await tx.manager.find(FapiaoRow, { where: { orderId }, lock: { mode: 'pessimistic_write' } });
  return rows.find(({ status }) => status === 'requested' || status === 'issued');
}

/** Fees that refunds kept are still paid, so they are invoiced. */
async function netFenOf(sql: Sql, { id: orderId, paymentId, totalFen }: OrderRow): Promise<number> {
  if (!paymentId) return 0;
  const refunds = await sql.manager.findBy(RefundRequestRow, { orderId, paymentId });
  return refunds.reduce((netFen, { amountFen }) => netFen - amountFen, totalFen);
}
