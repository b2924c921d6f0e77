import type { Organiser } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

const unnamed: Organiser = {
  name: { zh: 'Frontrow', en: 'Frontrow' },
  logoUrl: null,
  terms: { zh: '', en: '' },
  icpNumber: null,
};

@Injectable()
export class OrganiserProfile {
  // Every visit to the site reads this.
  private readonly cache = new ReadCache(() => this.load(), { ttlMs: 2000, max: 1 });

  constructor(private readonly database: Database) {}

  read(): Promise<Organiser> {
    return this.cache.get('');
  }

  async change(profile: Organiser): Promise<Organiser> {
    await this.database.run('REPLACE INTO organiser VALUES (1, ?)', [JSON.stringify(profile)]);
    this.cache.forgetAll();
    return profile;
  }

  private async load(): Promise<Organiser> {
    const row = await this.database.row<{ profile: string }>('SELECT profile FROM organiser');
    return row ? JSON.parse(row.profile) : unnamed;
  }
}
