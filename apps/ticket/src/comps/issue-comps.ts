import { notFound, Refusal } from '@frontrow/contracts';
import { refuseGuestErrors, type CompBatch, type CompOutcome, type CompPlan } from '@frontrow/contracts/ticket';
import { maskPerson } from '@frontrow/contracts/user';
import { Database, orRaceLost, type Transaction } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { Transitions } from '@frontrow/state-machine';
import { lineLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { Capacity } from '../allotments/capacity';
import { insertLines, type NewLine } from '../lines/line-row';
import { Seats } from '../seats/seats';
import { ShowCopies } from '../shows/show-copies';
import type { ShowCopy } from '../shows/show-copy';
import { insertTickets } from '../tickets/ticket-row';
import { sealDetails } from './comp-row';
import { Invitations } from './invitations';
import { PlanComps, withoutGuests, type Plan } from './plan-comps';

/** Decides a batch once. A refusal is kept too: `order` gives the batch up, so a delayed repeat must not issue it. */
@Injectable()
export class IssueComps {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly shows: ShowCopies,
    private readonly seats: Seats,
    private readonly capacity: Capacity,
    private readonly planning: PlanComps,
    private readonly invitations: Invitations,
    private readonly keyring: Keyring,
  ) {}

  async issueOnce(batchId: string, batch: CompBatch): Promise<CompOutcome> {
    const copy = await this.shows.find(batch.showId);
    return this.database.transaction(async (tx) => {
      const first = await tx.row<{ outcome: CompOutcome }>('SELECT outcome FROM comp_batch WHERE id = ?', [batchId]);
      if (first) return first.outcome;
      // Inserted before the work, so that a simultaneous repeat waits here.
      await orRaceLost(tx.run('INSERT INTO comp_batch (id) VALUES (?)', [batchId]));
      const result = await this.issue(tx, copy, batchId, batch);
      const outcome = result instanceof Refusal ? { problem: result.problem } : { issued: result };
      await tx.run('UPDATE comp_batch SET outcome = ? WHERE id = ?', [JSON.stringify(outcome), batchId]);
      return outcome;
    });
  }

  /** Refuses before it writes. */
  private async issue(
    tx: Transaction,
    copy: ShowCopy | undefined,
    batchId: string,
    batch: CompBatch,
  ): Promise<CompPlan | Refusal> {
    const show = await this.capacity.lock(tx, batch.showId);
    if (!copy || !show) return notFound();
    const plan = await this.planning.plan(tx, copy, show, batch);
    if (plan instanceof Refusal) return plan;
    if (plan.errors.length > 0) return refuseGuestErrors(plan.errors);
    if (plan.seated.length > 0) await this.write(tx, batchId, batch, plan);
    return withoutGuests(plan);
  }

  private async write(tx: Transaction, batchId: string, batch: CompBatch, { seated }: Plan): Promise<void> {
    const { showId, allotmentId, source, smsLanguage } = batch;
    // No hold comes before these lines, so the batch stands in for one.
    const owner = { showId, holdId: batchId, accountId: null, slot: null };
    const lines = seated.map(({ lineId: id, orderId, guest, place: { seat, priceFen } }): NewLine => {
      return { id, orderId, ...owner, seat, priceFen, documentHash: guest.documentHash, attendee: maskPerson(guest) };
    });
    const expect = lines.length;
    await insertLines(tx, lines);
    await this.transitions.apply(tx, lineLifecycle, 'issue', { where: { id: lines.map(({ id }) => id) }, expect });
    await insertTickets(tx, lines);
    await this.seats.move(
      tx,
      showId,
      'give',
      lines.map(({ seat }) => seat),
      { expect },
    );
    await tx.run('INSERT INTO comp (lineId, showId, allotmentId, source, sealedDetails) VALUES ?', [
      // Backwards, so that a list of the newest first keeps the file's order.
      seated
        .toReversed()
        .map(({ lineId, guest }) => [lineId, showId, allotmentId, source, sealDetails(this.keyring, guest)]),
    ]);
    const withPhone = seated.filter(({ guest }) => guest.phone).map(({ lineId }) => lineId);
    if (smsLanguage) await this.invitations.send(tx, showId, withPhone, smsLanguage);
  }
}
