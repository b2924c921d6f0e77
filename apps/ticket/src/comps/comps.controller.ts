import { notFound, Refusal, type Page } from '@frontrow/contracts';
import {
  findComps,
  inviteGuest,
  issueComps,
  planComps,
  readGuestPhones,
  readInvitations,
  withdrawComp,
  type GuestPhones,
} from '@frontrow/contracts/ticket';
import type { Comp, CompOutcome, CompPlan, InvitationList } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { Idempotency, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ShowCopies } from '../shows/show-copies';
import { Comps } from './comps';
import { Invitations } from './invitations';
import { IssueComps } from './issue-comps';
import { PlanComps, withoutGuests } from './plan-comps';

@Controller()
export class CompsController {
  constructor(
    private readonly database: Database,
    private readonly shows: ShowCopies,
    private readonly planning: PlanComps,
    private readonly issuing: IssueComps,
    private readonly comps: Comps,
    private readonly invitations: Invitations,
    private readonly idempotency: Idempotency,
  ) {}

  @Serve(planComps)
  async plan({ body }: Call<typeof planComps>): Promise<CompPlan | Refusal> {
    const copy = await this.shows.find(body.showId);
    const plan = copy ? await this.planning.plan(this.database, copy, copy.show, body) : notFound();
    return plan instanceof Refusal ? plan : withoutGuests(plan);
  }

  @Serve(issueComps)
  issue({ params, body }: Call<typeof issueComps>): Promise<CompOutcome> {
    return this.issuing.issueOnce(params.batchId, body);
  }

  @Serve(findComps)
  find({ params, body }: Call<typeof findComps>): Promise<Page<Comp> | Refusal> {
    return this.comps.find(params.showId, body);
  }

  @Serve(withdrawComp)
  withdraw({ params }: Call<typeof withdrawComp>): Promise<Refusal | undefined> {
    return this.comps.withdraw(params.showId, params.lineId);
  }

  @Serve(inviteGuest)
  invite(call: Call<typeof inviteGuest>): Promise<Refusal | undefined> {
    const { showId, lineId } = call.params;
    return this.idempotency.once(call, (tx) => this.invitations.sendOne(tx, showId, lineId, call.body.language));
  }

  @Serve(readInvitations)
  async readInvitations({ body }: Call<typeof readInvitations>): Promise<InvitationList> {
    return { items: await this.invitations.read(body.lineIds) };
  }

  @Serve(readGuestPhones)
  async readPhones({ params }: Call<typeof readGuestPhones>): Promise<GuestPhones> {
    return { items: await this.invitations.readPhones(params.showId) };
  }
}
