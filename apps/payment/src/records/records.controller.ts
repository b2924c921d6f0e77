import { readPage, type Page } from '@frontrow/contracts';
import { listCaptures, listRefundRecords, readOrderMoney } from '@frontrow/contracts/payment';
import type { OrderMoney, PaymentRecord, RefundRecord } from '@frontrow/contracts/payment';
import { Database } from '@frontrow/database';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { Payment } from '../payments/payment.entity';
import { Refund } from '../refunds/refund.entity';
import { toPaymentRecord, toRefundRecord } from './to-records';

/** This app's facts, for audits and for an order's timeline. */
@Controller()
export class RecordsController {
  constructor(private readonly database: Database) {}

  @Serve(listCaptures)
  captures({ query }: Call<typeof listCaptures>): Promise<Page<PaymentRecord>> {
    const where = { status: 'captured', id: MoreThan(query.after ?? '') } as const;
    const read = async (take: number): Promise<PaymentRecord[]> =>
      (await this.database.manager.find(Payment, { where, order: { id: 'ASC' }, take })).map(toPaymentRecord);
    return readPage(query, read, ({ id }) => id);
  }

  @Serve(listRefundRecords)
  refunds({ query }: Call<typeof listRefundRecords>): Promise<Page<RefundRecord>> {
    const where = { id: MoreThan(query.after ?? '') };
    const read = async (take: number): Promise<RefundRecord[]> =>
      (await this.database.manager.find(Refund, { where, order: { id: 'ASC' }, take })).map(toRefundRecord);
    return readPage(query, read, ({ id }) => id);
  }

  @Serve(readOrderMoney)
  async ofOrder({ params: { orderId } }: Call<typeof readOrderMoney>): Promise<OrderMoney> {
    const oldestFirst = { where: { orderId }, order: { createdAt: 'ASC' } } as const;
    return {
      payments: (await this.database.manager.find(Payment, oldestFirst)).map(toPaymentRecord),
      refunds: (await this.database.manager.find(Refund, oldestFirst)).map(toRefundRecord),
    };
  }
}
