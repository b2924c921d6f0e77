import { notFound, type Refusal } from '@frontrow/contracts';
import type { Attendance, GateCount } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { ShowCopies } from '../shows/show-copies';

/** Counted when it is asked for, because a counter row would put every scan of a show in one queue. */
@Injectable()
export class CountAttendance {
  private readonly cache = new ReadCache((showId) => this.count(showId), { ttlMs: 2000, max: 200 });

  constructor(
    private readonly database: Database,
    private readonly shows: ShowCopies,
  ) {}

  read(showId: string): Promise<Attendance | Refusal> {
    return this.cache.get(showId);
  }

  private async count(showId: string): Promise<Attendance | Refusal> {
    const copy = await this.shows.find(showId);
    if (!copy) return notFound();
    const counts = await this.database.rows<GateCount & { tickets: number }>(
      `SELECT lastGate AS gate, COUNT(*) AS tickets, SUM(status = 'inside') AS inside, SUM(status = 'exited') AS exited
       FROM ticket WHERE showId = ? AND status <> 'void' GROUP BY lastGate`,
      [showId],
    );
    const sql = 'SELECT COUNT(*) AS conflicts FROM scan_conflict WHERE showId = ?';
    const { conflicts = 0 } = (await this.database.row<{ conflicts: number }>(sql, [showId])) ?? {};

    const gates = new Map<string | null, GateCount>(
      copy.layout.gates.map((gate) => [gate, { gate, inside: 0, exited: 0 }]),
    );
    for (const count of counts) if (count.inside + count.exited > 0) gates.set(count.gate, count);
    const total = (column: 'tickets' | 'inside' | 'exited'): number =>
      counts.reduce((sum, row) => sum + row[column], 0);
    return {
      tickets: total('tickets'),
      inside: total('inside'),
      exited: total('exited'),
      conflicts,
      gates: [...gates.values()],
    };
  }
}
