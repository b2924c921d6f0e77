import { notFound, Refusal } from '@frontrow/contracts';
import { correctAttendee, moveTicket, readLineRevision, readTicketStory } from '@frontrow/contracts/ticket';
import { nobodyToTell, resendTicket, ticketIsVoid, ticketResent } from '@frontrow/contracts/ticket';
import type { LineRevision, Replacement, TicketStory } from '@frontrow/contracts/ticket';
import { readPerson } from '@frontrow/contracts/user';
import { Outbox } from '@frontrow/messaging';
import { HOUR_MS, Idempotency, RateLimits, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { findTicket } from '../tickets/ticket-row';
import { ChangeLines } from './change-lines';
import { LineHistory } from './line-history';

const RESENDS_AN_HOUR = 5;

@Controller()
export class ChangesController {
  constructor(
    private readonly changing: ChangeLines,
    private readonly history: LineHistory,
    private readonly idempotency: Idempotency,
    private readonly limits: RateLimits,
    private readonly outbox: Outbox,
  ) {}

  @Serve(moveTicket)
  async move(call: Call<typeof moveTicket>): Promise<Replacement | Refusal> {
    const subject = await this.changing.find(call.params.ticketId);
    if (subject instanceof Refusal) return subject;
    const { seat } = call.body;
    return this.idempotency.once(call, (tx) => this.changing.apply(tx, subject, { kind: 'moved', seat }));
  }

  @Serve(correctAttendee)
  async correct(call: Call<typeof correctAttendee>): Promise<Replacement | Refusal> {
    const person = readPerson(call.body);
    if (person instanceof Refusal) return person;
    const subject = await this.changing.find(call.params.ticketId);
    if (subject instanceof Refusal) return subject;
    return this.idempotency.once(call, (tx) => this.changing.apply(tx, subject, { kind: 'corrected', person }));
  }

  @Serve(resendTicket)
  async resend(call: Call<typeof resendTicket>): Promise<Refusal | undefined> {
    const tooMany = await this.limits.refuseOver(RESENDS_AN_HOUR, 'resend', call.params.ticketId, HOUR_MS);
    if (tooMany) return tooMany;
    return this.idempotency.once(call, async (tx) => {
      const ticket = await findTicket(tx, call.params.ticketId);
      if (!ticket) return notFound();
      const { orderId, showId, lineId, accountId, status } = ticket;
      if (status === 'void') return ticketIsVoid();
      if (!accountId) return nobodyToTell();
      this.outbox.add(tx, [ticketResent.of(orderId, { orderId, showId, lineId, accountId })]);
      return undefined;
    });
  }

  @Serve(readLineRevision)
  revision({ params }: Call<typeof readLineRevision>): Promise<LineRevision | Refusal> {
    return this.history.revision(params.lineId);
  }

  @Serve(readTicketStory)
  story({ params }: Call<typeof readTicketStory>): Promise<TicketStory> {
    return this.history.story(params.orderId);
  }
}
