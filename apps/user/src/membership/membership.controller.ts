import type { Refusal } from '@frontrow/contracts';
import { ticketsAdmitted, type FirstEntries } from '@frontrow/contracts/ticket';
import {
  grantLevel,
  lookUpMembership,
  readMembership,
  readOwnMembership,
  type Membership,
} from '@frontrow/contracts/user';
import { On, type Delivery } from '@frontrow/messaging';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Memberships } from './memberships';

@Controller()
export class MembershipController {
  constructor(private readonly memberships: Memberships) {}

  @Serve(readOwnMembership)
  readOwn({ caller }: Call<typeof readOwnMembership>): Promise<Membership> {
    return this.memberships.read(caller.id);
  }

  @Serve(readMembership)
  read({ params }: Call<typeof readMembership>): Promise<Membership> {
    return this.memberships.read(params.accountId);
  }

  @Serve(lookUpMembership)
  lookUp({ params }: Call<typeof lookUpMembership>): Promise<Membership> {
    return this.memberships.read(params.accountId);
  }

  @Serve(grantLevel)
  grant({ params, body }: Call<typeof grantLevel>): Promise<Membership | Refusal> {
    return this.memberships.grant(params.accountId, body.granted);
  }

  @On(ticketsAdmitted)
  countAttendance({ entries }: FirstEntries, delivery: Delivery): Promise<void> {
    return delivery.once((tx) => this.memberships.noteEntries(tx, entries));
  }
}
