import type { Refusal } from '@frontrow/contracts';
import { MOST_SEATS_PER_ACCOUNT } from '@frontrow/contracts/match';
import { capReached, documentTaken } from '@frontrow/contracts/ticket';
import type { Sql } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { hashDocument } from '@frontrow/ticket-code';
import { Injectable } from '@nestjs/common';
import type { ShowCopy } from '../shows/show-copy';

interface Named {
  seat: number;
  documentHash: string;
}

export interface UsedSlot {
  accountId: string;
  slot: number | null;
}

/**
 * One ticket per document, and a cap per account. These reads only name the refusal: when two writers both pass
 * them, a unique key of `line` stops the second, and its transaction starts over.
 */
@Injectable()
export class Limits {
  constructor(private readonly keyring: Keyring) {}

  /** Differs from show to show, so that hashes cannot follow a person around. */
  documentKey({ id, documentKeyId }: ShowCopy): string {
    return this.keyring.hash('document', id, documentKeyId);
  }

  documentHash(copy: ShowCopy, number: string): string {
    return hashDocument(this.documentKey(copy), number);
  }

  async refuseTakenDocuments(sql: Sql, showId: string, lines: Named[]): Promise<Refusal | undefined> {
    const hashes = lines.map(({ documentHash }) => documentHash);
    return refuseTaken(await this.takenDocuments(sql, showId, hashes), lines);
  }

  async freeSlots(sql: Sql, copy: ShowCopy, accountId: string, count: number): Promise<number[] | Refusal> {
    return pickSlots(copy, await this.usedSlots(sql, copy.id, [accountId]), count);
  }

  async takenDocuments(sql: Sql, showId: string, hashes: string[]): Promise<Set<string>> {
    const rows = await sql.rows<{ documentHash: string }>(
      'SELECT documentHash FROM line WHERE liveShowId = ? AND documentHash IN (?)',
      [showId, hashes],
    );
    return new Set(rows.map(({ documentHash }) => documentHash));
  }

  /** A ticket given away still counts for its buyer, or buying and transferring in turn would have no end. */
  usedSlots(sql: Sql, showId: string, accountIds: string[]): Promise<UsedSlot[]> {
    return sql.rows<UsedSlot>(
      `SELECT accountId, slot FROM line FORCE INDEX (oneLinePerSlot) WHERE accountId IN (?) AND liveShowId = ?
       UNION ALL SELECT giverId, NULL FROM line FORCE INDEX (giverId) WHERE giverId IN (?) AND liveShowId = ?`,
      [accountIds, showId, accountIds, showId],
    );
  }
}

export function refuseTaken(taken: Set<string>, lines: Named[]): Refusal | undefined {
  const named = new Set<string>();
  const seats: number[] = [];
  for (const { seat, documentHash } of lines) {
    if (taken.has(documentHash) || named.has(documentHash)) seats.push(seat);
    named.add(documentHash);
  }
  return seats.length > 0 ? documentTaken({ seats }) : undefined;
}

/** Always an account's lowest free slots, so that two simultaneous claims are sure to collide. */
export function pickSlots({ show }: ShowCopy, used: UsedSlot[], count: number): number[] | Refusal {
  const cap = show.sale?.maxPerAccount ?? MOST_SEATS_PER_ACCOUNT;
  if (used.length + count > cap) return capReached();
  const slots = Array.from({ length: cap }, (_, slot) => slot);
  return slots.filter((slot) => !used.some((line) => line.slot === slot)).slice(0, count);
}
