import { unavailable, type Refusal } from '@frontrow/contracts';
import { Database } from '@frontrow/database';
import { Controller, Optional } from '@nestjs/common';
import { Serve } from './http/serve';
import { Policy } from './policy';

@Controller()
export class HealthController {
  constructor(
    private readonly policy: Policy,
    @Optional() private readonly database: Database,
  ) {}

  @Serve({ method: 'GET', path: '/internal/health/live', summary: 'The process answers', access: 'anyone' })
  live(): undefined {
    return undefined;
  }

  @Serve({ method: 'GET', path: '/internal/health/ready', summary: 'The app can do its work', access: 'anyone' })
  async ready(): Promise<Refusal | undefined> {
    await (this.database as Database | undefined)?.run('DO 1');
    return this.policy.isKnown ? undefined : unavailable({ detail: 'Waiting for settings from user.' });
  }
}
