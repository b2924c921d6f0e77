import type { Refusal } from '@frontrow/contracts';
import { deleteAccount, exportOwnData, readPrivacy } from '@frontrow/contracts/user';
import type { OwnData, PrivacyStanding } from '@frontrow/contracts/user';
import { HOUR_MS, Policy, RateLimits, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { DeleteAccount } from './delete-account';
import { OwnDataReader } from './own-data-reader';

const EXPORTS_AN_HOUR = 5;

@Controller()
export class PrivacyController {
  constructor(
    private readonly data: OwnDataReader,
    private readonly deleting: DeleteAccount,
    private readonly limits: RateLimits,
    private readonly policy: Policy,
  ) {}

  @Serve(readPrivacy)
  async standing({ caller }: Call<typeof readPrivacy>): Promise<PrivacyStanding> {
    const latestConsent = (await this.data.consents(caller.id)).at(-1) ?? null;
    return { documentsKeptDays: this.policy.settings.documentsKeptDays, latestConsent };
  }

  @Serve(exportOwnData)
  async export({ caller }: Call<typeof exportOwnData>): Promise<OwnData | Refusal> {
    return (await this.limits.refuseOver(EXPORTS_AN_HOUR, 'own-data', caller.id, HOUR_MS)) ?? this.data.read(caller);
  }

  @Serve(deleteAccount)
  delete({ caller }: Call<typeof deleteAccount>): Promise<Refusal | undefined> {
    return this.deleting.run(caller.id);
  }
}
