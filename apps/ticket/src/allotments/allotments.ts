import type { Allotment, AllottedCount } from '@frontrow/contracts/ticket';
import { Database, rowsBy, type Sql, type Transaction } from '@frontrow/database';
import { derivedId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { Seats } from '../seats/seats';

export interface BlockedSeat {
  seat: number;
  releaseAt: Date | null;
}

interface Group {
  allotmentId: string;
  status: 'blocked' | 'sold';
  releaseAt: Date | null;
  seats: string;
}

const ALLOTTED = 'allotted_seat JOIN seat USING (showId, seat)';

/** Which seats belong to which allotment. One is listed for as long as it has a seat. */
@Injectable()
export class Allotments {
  constructor(
    private readonly database: Database,
    private readonly seats: Seats,
  ) {}

  /** The transaction starts over if a fan takes one of them first. */
  async block(tx: Transaction, showId: string, name: string, seats: number[]): Promise<void> {
    if (seats.length === 0) return;
    const id = derivedId('allotment', showId, name);
    await this.seats.move(tx, showId, 'block', seats, { expect: seats.length });
    await tx.run('INSERT IGNORE INTO allotment VALUES (?)', [[id, showId, name, new Date()]]);
    await tx.run('REPLACE INTO allotted_seat VALUES ?', [seats.map((seat) => [showId, seat, id, null])]);
  }

  /** Of seats that have just been freed, those that came from an allotment go back to it. */
  async takeBack(tx: Transaction, showId: string, seats: number[]): Promise<void> {
    const sql = 'SELECT seat FROM allotted_seat WHERE showId = ? AND seat IN (?)';
    const allotted = (await tx.rows<{ seat: number }>(sql, [showId, seats])).map(({ seat }) => seat);
    await this.seats.move(tx, showId, 'block', allotted);
  }

  /** In the order in which guests get them: seats in a wave come last. */
  blocked(sql: Sql, showId: string, allotmentId: string): Promise<BlockedSeat[]> {
    return sql.rows<BlockedSeat>(
      `SELECT seat, releaseAt FROM ${ALLOTTED} WHERE showId = ? AND allotmentId = ? AND status = 'blocked'
       ORDER BY releaseAt IS NOT NULL, releaseAt DESC, seat`,
      [showId, allotmentId],
    );
  }

  async list(showId: string, sql: Sql = this.database): Promise<Allotment[]> {
    const named = await sql.rows<Allotment>('SELECT id, name FROM allotment WHERE showId = ? ORDER BY createdAt', [
      showId,
    ]);
    const groups = await sql.rows<Group>(
      `SELECT allotmentId, status, releaseAt, GROUP_CONCAT(seat) AS seats FROM ${ALLOTTED}
       WHERE showId = ? AND status IN ('blocked', 'sold') GROUP BY allotmentId, status, releaseAt ORDER BY releaseAt`,
      [showId],
    );
    const groupsOf = rowsBy(groups, 'allotmentId');
    return named.flatMap(({ id, name }) => (groupsOf(id).length > 0 ? { id, name, ...summarise(groupsOf(id)) } : []));
  }

  count(showIds: string[]): Promise<AllottedCount[]> {
    return this.database.rows<AllottedCount>(
      `SELECT showId, COUNT(IF(status = 'blocked', 1, NULL)) AS blocked, COUNT(IF(status = 'sold', 1, NULL)) AS issued
       FROM ${ALLOTTED} WHERE showId IN (?) GROUP BY showId`,
      [showIds],
    );
  }
}

function summarise(groups: Group[]): Omit<Allotment, 'id' | 'name'> {
  const seatsOf = ({ seats }: Group): number[] => seats.split(',').map(Number);
  const blocked = groups.filter(({ status }) => status === 'blocked');
  return {
    blocked: blocked.flatMap(seatsOf).sort((a, b) => a - b),
    issued: groups.filter(({ status }) => status === 'sold').flatMap(seatsOf).length,
    waves: blocked.flatMap((group) =>
      group.releaseAt ? { releaseAt: group.releaseAt.toISOString(), seats: seatsOf(group).length } : [],
    ),
  };
}
