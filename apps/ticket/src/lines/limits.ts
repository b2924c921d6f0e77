import type { Refusal } from '@frontrow/contracts';
import { MOST_SEATS_PER_ACCOUNT } from '@frontrow/contracts/match';
import { capReached, documentTaken } from '@frontrow/contracts/ticket';
import type { Sql } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { hashDocument } from '@frontrow/ticket-code';
import { Injectable } from '@nestjs/common';
import type { ShowCopy } from '../shows/show-copy';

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

  async refuseTakenDocuments(
    sql: Sql,
    showId: string,
    lines: { seat: number; documentHash: string }[],
  ): Promise<Refusal | undefined> {
    const rows = await sql.rows<{ documentHash: string }>(
      'SELECT documentHash FROM line WHERE liveShowId = ? AND documentHash IN (?)',
      [showId, lines.map(({ documentHash }) => documentHash)],
    );
    const taken = new Set(rows.map(({ documentHash }) => documentHash));
    const seats: number[] = [];
    for (const { seat, documentHash } of lines) {
      if (taken.has(documentHash)) seats.push(seat);
      taken.add(documentHash);
    }
    return seats.length > 0 ? documentTaken({ seats }) : undefined;
  }

  /** Always the lowest free slots, so that two simultaneous claims are sure to collide. */
  async freeSlots(sql: Sql, { id, show }: ShowCopy, accountId: string, count: number): Promise<number[] | Refusal> {
    // A ticket given away still counts for its buyer, or buying and transferring in turn would have no end.
    const used = await sql.rows<{ slot: number | null }>(
      `SELECT slot FROM line WHERE accountId = ? AND liveShowId = ?
       UNION ALL SELECT NULL FROM line FORCE INDEX (giverId) WHERE giverId = ? AND liveShowId = ?`,
      [accountId, id, accountId, id],
    );
    const cap = show.sale?.maxPerAccount ?? MOST_SEATS_PER_ACCOUNT;
    if (used.length + count > cap) return capReached();
    const slots = Array.from({ length: cap }, (_, slot) => slot);
    return slots.filter((slot) => !used.some((line) => line.slot === slot)).slice(0, count);
  }
}
