import { setTimeout as sleep } from 'node:timers/promises';
import { unavailable, type Refusal } from '@frontrow/contracts';
import { Database } from '@frontrow/database';
import { Controller, Optional } from '@nestjs/common';
import { Serve } from './http/serve';
import { Policy } from './policy';

const DATABASE_WAIT_MS = 1000;

/** Redis and the broker have no say in readiness, because an app works without them. */
@Controller()
export class HealthController {
  isDraining = false;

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
    if (this.isDraining) return unavailable({ detail: 'Shutting down.' });
    const asked = (this.database as Database | undefined)?.run('DO 1');
    if ((await Promise.race([asked, sleep(DATABASE_WAIT_MS, 'late', { ref: false })])) === 'late') {
      return unavailable({ detail: 'The database is slow to answer.' });
    }
    return this.policy.isKnown ? undefined : unavailable({ detail: 'Waiting for settings from user.' });
  }
}
