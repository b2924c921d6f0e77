import { Refusal } from '@frontrow/contracts';
import { acceptTransfer, offerTransfer, readTransferOffer } from '@frontrow/contracts/ticket';
import { readTransferStanding, withdrawTransfer } from '@frontrow/contracts/ticket';
import type { Replacement, TransferLink, TransferOffer, TransferStanding } from '@frontrow/contracts/ticket';
import { revealAttendees, type Person } from '@frontrow/contracts/user';
import { HOUR_MS, Idempotency, Peers, RateLimits, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Transfers } from './transfers';

/** A refused acceptance tells whether a document has a ticket, so it must not be a way to try many. */
const ACCEPTANCES_AN_HOUR = 30;

@Controller()
export class TransfersController {
  constructor(
    private readonly transfers: Transfers,
    private readonly idempotency: Idempotency,
    private readonly limits: RateLimits,
    private readonly peers: Peers,
  ) {}

  @Serve(readTransferStanding)
  standing({ caller, params }: Call<typeof readTransferStanding>): Promise<TransferStanding | Refusal> {
    return this.transfers.standing(caller.id, params.ticketId);
  }

  @Serve(offerTransfer)
  offer({ caller, params }: Call<typeof offerTransfer>): Promise<TransferLink | Refusal> {
    return this.transfers.offer(caller.id, params.ticketId);
  }

  @Serve(withdrawTransfer)
  withdraw({ caller, params }: Call<typeof withdrawTransfer>): Promise<Refusal | undefined> {
    return this.transfers.withdraw(caller.id, params.ticketId);
  }

  @Serve(readTransferOffer)
  read({ caller, params }: Call<typeof readTransferOffer>): Promise<TransferOffer | Refusal> {
    return this.transfers.read(caller.id, params.transferId);
  }

  @Serve(acceptTransfer)
  async accept(call: Call<typeof acceptTransfer>): Promise<Replacement | Refusal> {
    const accountId = call.caller.id;
    const tooMany = await this.limits.refuseOver(ACCEPTANCES_AN_HOUR, 'accept-transfer', accountId, HOUR_MS);
    const offered = tooMany ?? (await this.transfers.find(call.params.transferId));
    if (offered instanceof Refusal) return offered;
    const query = { ids: [call.body.attendeeId] };
    const revealed = await this.peers.call(revealAttendees, { params: { accountId }, query });
    if (revealed instanceof Refusal) return revealed;
    const person = revealed.people[0] as Person;
    return this.idempotency.once(call, (tx) => this.transfers.accept(tx, offered, accountId, person));
  }
}
