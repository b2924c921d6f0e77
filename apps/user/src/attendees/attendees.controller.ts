import type { Page, Refusal } from '@frontrow/contracts';
import { addAttendee, listAttendees, removeAttendee, revealAttendees } from '@frontrow/contracts/user';
import type { Attendee, People } from '@frontrow/contracts/user';
import { Idempotency, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Attendees } from './attendees';

@Controller()
export class AttendeesController {
  constructor(
    private readonly attendees: Attendees,
    private readonly idempotency: Idempotency,
  ) {}

  @Serve(listAttendees)
  async list({ caller }: Call<typeof listAttendees>): Promise<Page<Attendee>> {
    return { items: await this.attendees.list(caller.id), next: null };
  }

  @Serve(addAttendee)
  add(call: Call<typeof addAttendee>): Promise<Attendee | Refusal> {
    return this.idempotency.once(call, (tx) => this.attendees.add(tx, call.caller.id, call.body));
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
