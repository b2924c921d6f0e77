import { changeOrganiser, readSite, type Organiser, type Site } from '@frontrow/contracts/user';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { UserConfig } from '../config';
import { OrganiserProfile } from './organiser-profile';

@Controller()
export class OrganiserController {
  constructor(
    private readonly profile: OrganiserProfile,
    private readonly config: UserConfig,
  ) {}

  @Serve(readSite)
  async readSite(): Promise<Site> {
    return { ...(await this.profile.read()), smsInboxUrl: this.config.smsInboxUrl ?? null };
  }

  @Serve(changeOrganiser)
  change({ body }: Call<typeof changeOrganiser>): Promise<Organiser> {
    return this.profile.change(body);
  }
}
