import type { Language } from '@frontrow/contracts';
import type { Transaction } from '@frontrow/database';
import { Keyring, newId } from '@frontrow/secrets';
import { DAY_MS, Pushes } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Lane } from '../dispatches/dispatch-row';
import { noticeKinds } from '../kinds/kinds';
import type { Content, StoredContent } from '../kinds/wording';

/** Somebody without an account, and so without an inbox. */
export interface Guest {
  phone: string;
  language: Language;
}

/** One content, and who is to hear it. */
type News<AccountId> = StoredContent & { accountIds: AccountId[] };

interface Options {
  /** When the news is no longer worth a message. By default, a day from now. */
  staleAt?: Date;
  broadcastId?: string;
}

const FRESH_FOR_MS = DAY_MS;

/**
 * Tells people things. It only writes rows, in the caller's transaction, so a notice is made exactly as often as
 * its cause commits, and no provider's slowness reaches the caller.
 */
@Injectable()
export class Notices {
  constructor(
    private readonly keyring: Keyring,
    private readonly pushes: Pushes,
  ) {}

  tell(tx: Transaction, accountId: string, content: Content, options: Options = {}): Promise<void> {
    return this.tellEach(tx, [{ ...content, accountIds: [accountId] }], options);
  }

  tellGuests(tx: Transaction, guests: Guest[], { kind, params }: StoredContent, options: Options = {}): Promise<void> {
    const news = guests.map((guest) => ({ kind, params, guest, accountIds: [null] }));
    return this.queue(tx, news, options);
  }

  async tellEach(tx: Transaction, news: News<string>[], options: Options = {}): Promise<void> {
    const rows = news.flatMap(({ accountIds, kind, params }) => {
      const shared = [kind, JSON.stringify(params), new Date()];
      return accountIds.map((accountId) => [newId(), accountId, ...shared]);
    });
    if (rows.length === 0) return;
    await tx.run('INSERT INTO notice (id, accountId, kind, params, createdAt) VALUES ?', [rows]);
    for (const { accountIds } of news) this.pushes.nudge('inbox', accountIds, tx);
    await this.queue(
      tx,
      news.filter(({ kind }) => noticeKinds[kind].ways.length > 0),
      options,
    );
  }

  private async queue(
    tx: Transaction,
    news: (News<string | null> & { guest?: Guest })[],
    { broadcastId, staleAt = new Date(Date.now() + FRESH_FOR_MS) }: Options,
  ): Promise<void> {
    const now = new Date();
    const rows = news.flatMap(({ accountIds, kind, params, guest }) => {
      const sealed = this.keyring.seal(JSON.stringify({ params, guest }));
      const shared = [
        broadcastId ?? null,
        broadcastId ? Lane.Broadcast : Lane.Personal,
        kind,
        sealed,
        now,
        staleAt,
        now,
      ];
      return accountIds.map((accountId) => [newId(), accountId, ...shared]);
    });
    if (rows.length === 0) return;
    await tx.run(
      'INSERT INTO dispatch (id, accountId, broadcastId, lane, kind, sealedContent, dueAt, staleAt, createdAt) VALUES ?',
      [rows],
    );
  }
}
