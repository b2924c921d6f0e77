import { Refusal, type Page } from '@frontrow/contracts';
import { addAttendee, listAttendees, readPerson, removeAttendee, revealAttendees } from '@frontrow/contracts/user';
import type { Attendee, People } from '@frontrow/contracts/user';
import { Defence, Idempotency, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { VerifyAttendee } from '../verification/verify-attendee';
import { Attendees } from './attendees';

@Controller()
export class AttendeesController {
  constructor(
    private readonly attendees: Attendees,
    private readonly defence: Defence,
    private readonly verifyAttendee: VerifyAttendee,
    private readonly idempotency: Idempotency,
  ) {}

  @Serve(listAttendees)
  async list({ caller }: Call<typeof listAttendees>): Promise<Page<Attendee>> {
    return { items: await this.attendees.list(caller.id), next: null };
  }

  @Serve(addAttendee)
  async add(call: Call<typeof addAttendee>): Promise<Attendee | Refusal> {
    const accountId = call.caller.id;
    const person = readPerson(call.body);
    if (person instanceof Refusal) return person;
    return (
      (await this.defence.screen('add-attendee', call, { accountId })) ??
      (await this.verifyAttendee.run(accountId, person, call)) ??
      this.idempotency.once(call, (tx) => this.attendees.add(tx, accountId, call.body))
    );
  }

  @Serve(removeAttendee)
  remove({ caller, params }: Call<typeof removeAttendee>): Promise<Refusal | undefined> {
    return this.attendees.remove(caller.id, params.attendeeId);
  }

  @Serve(revealAttendees)
  reveal({ params, query }: Call<typeof revealAttendees>): Promise<People | Refusal> {
    return this.attendees.reveal(params.accountId, query.ids);
  }
}
