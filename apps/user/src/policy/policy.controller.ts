import type { Refusal } from '@frontrow/contracts';
import { changeSettings, readPolicy, readSettings, type PolicyView, type Settings } from '@frontrow/contracts/user';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Restrictions } from '../risk/restrictions';
import { Revocations } from './revocations';
import { SettingsStore } from './settings-store';

@Controller()
export class PolicyController {
  constructor(
    private readonly settings: SettingsStore,
    private readonly revocations: Revocations,
    private readonly restrictions: Restrictions,
  ) {}

  @Serve(readPolicy)
  async readPolicy({ query }: Call<typeof readPolicy>): Promise<PolicyView> {
    const cursor = new Date().toISOString();
    return {
      cursor,
      settings: await this.settings.read(),
      revocations: await this.revocations.since(query.since),
      restrictions: await this.restrictions.changesAfter(query.restrictionsAfter ?? 0),
    };
  }

  @Serve(readSettings)
  readSettings(): Promise<Settings> {
    return this.settings.read();
  }

  @Serve(changeSettings)
  changeSettings({ body }: Call<typeof changeSettings>): Promise<Settings | Refusal> {
    return this.settings.change(body.changes);
  }
}
