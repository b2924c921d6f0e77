import { gunzipSync, gzipSync } from 'node:zlib';
import { readLayout } from '@frontrow/contracts/venue';
import { Database } from '@frontrow/database';
import type { Layout } from '@frontrow/seat-map';
import { DAY_MS, Peers, ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

/** Each layout is fetched from `venue` once and kept, so that a sale goes on while `venue` is away. */
@Injectable()
export class Layouts {
  private readonly cache = new ReadCache((hash) => this.load(hash), { ttlMs: DAY_MS, max: 30 });

  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
  ) {}

  get(hash: string): Promise<Layout> {
    return this.cache.get(hash);
  }

  private async load(hash: string): Promise<Layout> {
    const kept = await this.database.row<{ gzipped: Buffer }>('SELECT gzipped FROM layout_copy WHERE hash = ?', [hash]);
    const json = kept ? gunzipSync(kept.gzipped) : await this.peers.expect(readLayout, { params: { hash } });
    if (!kept) await this.database.run('INSERT IGNORE INTO layout_copy VALUES (?, ?)', [hash, gzipSync(json)]);
    return JSON.parse(json.toString()) as Layout;
  }
}
