import { setTimeout as sleep } from 'node:timers/promises';
import type { Person } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { DAY_MS, HOUR_MS, Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { AliyunVerification, VERIFICATION_DEADLINE_MS } from './aliyun-verification';

/** After this, whoever began to ask is taken to have died. */
const ASKING_MS = 3 * VERIFICATION_DEADLINE_MS;
/** People change their names, and the register catches up with new cards. */
const MISMATCH_KEPT_MS = 30 * DAY_MS;

/** The provider's verdicts, by keyed hash, so that a person is paid for once however many accounts add them. */
@Injectable()
export class Verdicts {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly provider: AliyunVerification,
  ) {}

  /** Undefined when there is no verdict to be had now. */
  async matches(person: Person): Promise<boolean | undefined> {
    const text = `${person.documentNumber}\n${person.name}`;
    const id = this.keyring.hash('verdict', text);
    const ids = this.keyring.hashes('verdict', text);
    let known = await this.read(ids);
    if (!known && (await this.claim(id))) return this.ask(id, person);
    // Somebody else is asking. If they get no verdict, their row goes and neither do we.
    for (known ??= await this.read(ids); known?.matches === null; known = await this.read(ids)) await sleep(200);
    return known && Boolean(known.matches);
  }

  @Job({ everyMs: HOUR_MS })
  prune(): Promise<void> {
    const before = new Date(Date.now() - MISMATCH_KEPT_MS);
    return this.database.prune('verdict', '(matches = FALSE OR matches IS NULL) AND askedAt < ?', [before]);
  }

  private read(ids: string[]): Promise<{ matches: number | null } | undefined> {
    const sql = 'SELECT matches FROM verdict WHERE id IN (?) AND (matches IS NOT NULL OR askedAt > ?)';
    return this.database.row(sql, [ids, abandonedBefore()]);
  }

  private async claim(id: string): Promise<boolean> {
    const now = new Date();
    if (await this.database.run('INSERT IGNORE INTO verdict VALUES (?, NULL, ?)', [id, now])) return true;
    const takeOver = 'UPDATE verdict SET askedAt = ? WHERE id = ? AND matches IS NULL AND askedAt <= ?';
    return (await this.database.run(takeOver, [now, id, abandonedBefore()])) > 0;
  }

  private async ask(id: string, person: Person): Promise<boolean | undefined> {
    const matches = await this.provider.matches(person);
    if (matches === undefined) await this.database.run('DELETE FROM verdict WHERE id = ? AND matches IS NULL', [id]);
    else await this.database.run('UPDATE verdict SET matches = ? WHERE id = ?', [matches, id]);
    return matches;
  }
}

function abandonedBefore(): Date {
  return new Date(Date.now() - ASKING_MS);
}
