import { readPage, type Page, type Refusal } from '@frontrow/contracts';
import { decideOutsidePayment, listOutsidePayments, recordOutsidePayment } from '@frontrow/contracts/payment';
import type { OutsidePayment } from '@frontrow/contracts/payment';
import { Idempotency, Peers, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { usernameOf } from '../username-of';
import { OutsidePayments } from './outside-payments';

@Controller()
export class OutsidePaymentsController {
  constructor(
    private readonly payments: OutsidePayments,
    private readonly idempotency: Idempotency,
    private readonly peers: Peers,
  ) {}

  @Serve(recordOutsidePayment)
  async record(call: Call<typeof recordOutsidePayment>): Promise<OutsidePayment | Refusal> {
    const username = await usernameOf(this.peers, call);
    return this.idempotency.once(call, (tx) => this.payments.record(tx, call.body, username));
  }

  @Serve(listOutsidePayments)
  list({ query }: Call<typeof listOutsidePayments>): Promise<Page<OutsidePayment>> {
    const read = (take: number): Promise<OutsidePayment[]> => this.payments.list(query.after, take);
    return readPage(query, read, ({ id }) => id);
  }

  @Serve(decideOutsidePayment)
  async decide(call: Call<typeof decideOutsidePayment>): Promise<OutsidePayment | Refusal> {
    return this.payments.decide(call.params.outsidePaymentId, call.body, await usernameOf(this.peers, call));
  }
}
