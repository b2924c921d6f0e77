import type { SaleTerms, Show } from '@frontrow/contracts/match';
import { Database } from '@frontrow/database';
import { ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { phasesOf, type Phase } from './phases';

export interface SaleCopy extends SaleTerms {
  phases: Phase[];
  /** The shows that have not stopped selling. */
  showIds: string[];
}

/** Published sales, put together from the copies of their shows. */
@Injectable()
export class SaleCopies {
  private readonly cache = new ReadCache((saleId) => this.read(saleId), { ttlMs: 1000, max: 2000 });

  constructor(private readonly database: Database) {}

  /** Up to a second old. */
  find(saleId: string): Promise<SaleCopy | undefined> {
    return this.cache.get(saleId);
  }

  async findPhase(saleId: string, phaseId: string): Promise<Phase | undefined> {
    return (await this.find(saleId))?.phases.find(({ id }) => id === phaseId);
  }

  forget(saleId: string): void {
    this.cache.forget(saleId);
  }

  async read(saleId: string): Promise<SaleCopy | undefined> {
    const sql = 'SELECT snapshot FROM show_copy WHERE saleId = ? ORDER BY id';
    const rows = await this.database.rows<{ snapshot: Show }>(sql, [saleId]);
    const closesAtMs = ({ sale }: Show): number => Date.parse(sale?.closesAt ?? '');
    // Each show's terms close no later than it ends, so the last to close speaks for the sale.
    const shows = rows.map(({ snapshot }) => snapshot).sort((a, b) => closesAtMs(b) - closesAtMs(a));
    const terms = shows[0]?.sale;
    if (!terms) return undefined;
    const showIds = shows.filter((show) => closesAtMs(show) > Date.now()).map(({ id }) => id);
    return { ...terms, phases: phasesOf(terms), showIds };
  }
}
