import { gunzipSync } from 'node:zlib';
import { Database, type Transaction } from '@frontrow/database';
import type { Layout } from '@frontrow/seat-map';
import { Encoded, ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { PackedLayout } from './pack-layout';

const FOR_EVER = 'public, max-age=31536000, immutable';
const HASH = /^[0-9a-f]{32}$/;

/** Layouts never change and are never deleted: shows and old orders go on naming them. */
@Injectable()
export class LayoutStore {
  private readonly loaded: LRUCache<string, Encoded> = new LRUCache<string, Encoded>({
    maxSize: 128_000_000,
    sizeCalculation: ({ bytes }) => bytes.length,
    dispose: (_, hash) => this.lookUps.forget(hash),
  });

  // Short-lived and apart from `loaded`, so that a flood of made-up hashes cannot push a real layout out.
  private readonly lookUps = new ReadCache((hash) => this.load(hash), { ttlMs: 5000, max: 10_000 });

  constructor(private readonly database: Database) {}

  async add(tx: Transaction, { hash, gzippedJson }: PackedLayout): Promise<void> {
    await tx.run('INSERT INTO layout VALUES (?, ?) ON DUPLICATE KEY UPDATE hash = hash', [hash, gzippedJson]);
    tx.afterCommit.push(() => this.lookUps.forget(hash));
  }

  async encoded(hash: string): Promise<Encoded | undefined> {
    if (!this.loaded.has(hash) && HASH.test(hash)) await this.lookUps.get(hash);
    return this.loaded.get(hash);
  }

  /** For a hash that a plan names. */
  async layout(hash: string): Promise<Layout> {
    const encoded = await this.encoded(hash);
    if (!encoded) throw new Error(`Layout ${hash} is missing.`);
    return JSON.parse(encoded.bytes.toString()) as Layout;
  }

  private async load(hash: string): Promise<void> {
    const row = await this.database.row<{ gzippedJson: Buffer }>('SELECT gzippedJson FROM layout WHERE hash = ?', [
      hash,
    ]);
    if (row) this.loaded.set(hash, new Encoded(gunzipSync(row.gzippedJson), FOR_EVER));
  }
}
