import { notFound, Refusal } from '@frontrow/contracts';
import { alreadyDecided, dayNotBegun, ownPayment, transferRecorded } from '@frontrow/contracts/payment';
import type { NewOutsidePayment, OutsidePayment, OutsidePaymentDecision } from '@frontrow/contracts/payment';
import { Database, type Sql, type Transaction } from '@frontrow/database';
import { Keyring, newId } from '@frontrow/secrets';
import { Policy } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { outsidePaymentLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { dayOf, startOf } from '../beijing-days';
import { postEntries } from '../ledger/post-entries';
import { withShowTitles } from '../shows/show-titles';

type Row = Omit<OutsidePayment, 'payer' | 'decidedAt' | 'showTitle'> & { sealedPayer: string; decidedAt: Date | null };

/** Money that came by no channel reaches the ledger only when finance approves it. */
@Injectable()
export class OutsidePayments {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly policy: Policy,
    private readonly transitions: Transitions,
  ) {}

  async record(tx: Transaction, payment: NewOutsidePayment, username: string): Promise<OutsidePayment | Refusal> {
    const { showId, payer, amountFen, receivedOn } = payment;
    const reference = payment.reference.trim();
    if (receivedOn > dayOf(new Date())) return dayNotBegun();
    // Two people who record one transfer queue on its show's row, so the second sees the first.
    if (!(await tx.row('SELECT id FROM show_copy WHERE id = ? FOR UPDATE', [showId]))) return notFound();
    const twin = await tx.row(
      "SELECT id FROM outside_payment WHERE showId = ? AND reference = ? AND status IN ('pending', 'approved')",
      [showId, reference],
    );
    if (twin) return transferRecorded();
    const id = newId();
    await tx.run(
      `INSERT INTO outside_payment (id, showId, sealedPayer, reference, amountFen, receivedOn, recordedBy, status)
       VALUES (?, 'pending')`,
      [[id, showId, this.keyring.seal(payer.trim()), reference, amountFen, receivedOn, username]],
    );
    return this.find(tx, id);
  }

  decide(id: string, { action, note }: OutsidePaymentDecision, username: string): Promise<OutsidePayment | Refusal> {
    return this.database.transaction(async (tx) => {
      if (action === 'approve' && !this.policy.settings.approveOwnOutsidePayments) {
        const own = "SELECT id FROM outside_payment WHERE id = ? AND recordedBy = ? AND status = 'pending'";
        if (await tx.row(own, [id, username])) return ownPayment();
      }
      const now = new Date();
      const set = { note, decidedBy: username, decidedAt: now };
      const isFirst = await this.transitions.apply(tx, outsidePaymentLifecycle, action, { where: { id }, set });
      const payment = await this.find(tx, id);
      if (payment instanceof Refusal) return payment;
      if (payment.status !== outsidePaymentLifecycle.actions[action].to) return alreadyDecided();
      if (!isFirst || action === 'reject') return payment;
      const { showId, amountFen, receivedOn } = payment;
      const movement =
        action === 'approve'
          ? { amountFen, occurredAt: startOf(receivedOn) }
          : { amountFen: -amountFen, occurredAt: now };
      await postEntries(tx, [
        { ...movement, kind: 'outside_payment', debit: 'bank', credit: 'deferred', showId, sourceId: id },
      ]);
      return payment;
    });
  }

  list(before: string | undefined, take: number): Promise<OutsidePayment[]> {
    return this.select(this.database, 'id < ? ORDER BY id DESC LIMIT ?', [before ?? '~', take]);
  }

  private async find(sql: Sql, id: string): Promise<OutsidePayment | Refusal> {
    return (await this.select(sql, 'id = ?', [id]))[0] ?? notFound();
  }

  private async select(sql: Sql, condition: string, params: unknown[]): Promise<OutsidePayment[]> {
    const rows = await sql.rows<Row>(`SELECT * FROM outside_payment WHERE ${condition}`, params);
    return (await withShowTitles(sql, rows)).map(({ sealedPayer, decidedAt, ...row }) => ({
      ...row,
      payer: this.keyring.open(sealedPayer),
      decidedAt: decidedAt?.toISOString() ?? null,
    }));
  }
}
