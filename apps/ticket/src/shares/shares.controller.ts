import type { Refusal } from '@frontrow/contracts';
import { readSharedTicket, revokeAnyShare, revokeShare, shareAnyTicket, shareTicket } from '@frontrow/contracts/ticket';
import type { SharedTicket, ShareLink } from '@frontrow/contracts/ticket';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Wallet } from '../tickets/wallet';
import { Shares } from './shares';

@Controller()
export class SharesController {
  constructor(
    private readonly shares: Shares,
    private readonly wallet: Wallet,
  ) {}

  @Serve(shareTicket)
  share({ caller, params }: Call<typeof shareTicket>): Promise<ShareLink | Refusal> {
    return this.shares.share(params.ticketId, caller.id);
  }

  @Serve(revokeShare)
  revoke({ caller, params }: Call<typeof revokeShare>): Promise<Refusal | undefined> {
    return this.shares.revoke(params.ticketId, caller.id);
  }

  @Serve(shareAnyTicket)
  shareAny({ params }: Call<typeof shareAnyTicket>): Promise<ShareLink | Refusal> {
    return this.shares.share(params.ticketId);
  }

  @Serve(revokeAnyShare)
  revokeAny({ params }: Call<typeof revokeAnyShare>): Promise<Refusal | undefined> {
    return this.shares.revoke(params.ticketId);
  }

  @Serve(readSharedTicket)
  read({ params }: Call<typeof readSharedTicket>): Promise<SharedTicket | Refusal> {
    return this.wallet.readShared(params.token);
  }
}
