import { notFound, Refusal } from '@frontrow/contracts';
import { nothingToUndo, ticketIsVoid, type Ruling } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { Idempotency, type StaffCaller } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import type { IncomingHttpHeaders } from 'node:http';
import { ShowCopies } from '../shows/show-copies';
import { findTicket } from '../tickets/ticket-row';
import { Passages } from './passages';
import type { ScanRow } from './scan-row';
import type { TicketHistory } from './ticket-history';

interface RulingCall {
  caller: StaffCaller;
  params: { ticketId: string };
  body: Ruling;
  url: string;
  headers: IncomingHttpHeaders;
}

type Decision = (history: TicketHistory) => Pick<ScanRow, 'scanId' | 'outcome'> | Refusal;

/** A supervisor's word adds to the log, with who gave it and why. Nothing in the log is ever changed. */
@Injectable()
export class Supervise {
  constructor(
    private readonly database: Database,
    private readonly idempotency: Idempotency,
    private readonly passages: Passages,
    private readonly shows: ShowCopies,
  ) {}

  override(call: RulingCall): Promise<Refusal | undefined> {
    return this.rule(call, ({ status }) =>
      status === 'void' ? ticketIsVoid() : { scanId: newId(), outcome: 'admitted' },
    );
  }

  undo(call: RulingCall): Promise<Refusal | undefined> {
    return this.rule(call, ({ latest }) => (latest ? { scanId: latest.scanId, outcome: 'undone' } : nothingToUndo()));
  }

  private async rule(call: RulingCall, decide: Decision): Promise<Refusal | undefined> {
    const { caller, params, body } = call;
    const ticket = await findTicket(this.database, params.ticketId);
    if (!ticket) return notFound();
    const { show } = await this.shows.get(ticket.showId);

    return this.idempotency.once(call, async (tx) => {
      const history = (await this.passages.open(tx, [ticket.id])).get(ticket.id);
      if (!history) return notFound();
      const decision = decide(history);
      if (decision instanceof Refusal) return decision;
      const scan: ScanRow = {
        ...decision,
        showId: show.id,
        ticketId: ticket.id,
        scannerId: caller.id,
        scannedAt: history.stamp(Date.now()),
        method: 'supervisor',
        gate: body.gate ?? null,
        reason: body.reason,
      };
      history.add(scan);
      await this.passages.save(tx, [history], [scan]);
      await this.passages.reportConflicts(tx, [history], show.reentry);
      return undefined;
    });
  }
}
