import { notFound, readPage, type Page, type Refusal } from '@frontrow/contracts';
import type { ShowSetup, ShowSetupQuery } from '@frontrow/contracts/match';
import { Database, type Sql } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { LessThanOrEqual, MoreThan } from 'typeorm';
import { orderByTime, timeCursor } from '../catalogue/time-cursor';
import { ShowRow } from './show.entity';

export function toShowSetup({ announced, venueId, planId, tiers, saleId }: ShowRow): ShowSetup {
  return { ...announced, venueId, planId, tiers, saleId };
}

@Injectable()
export class ShowSetups {
  constructor(private readonly database: Database) {}

  list(query: ShowSetupQuery): Promise<Page<ShowSetup>> {
    const { tournamentId, status, when, after } = query;
    const chosen = this.database.manager.createQueryBuilder(ShowRow, 's').where({
      ...(tournamentId && { tournamentId }),
      ...(status && { status }),
      ...(when && { endsAt: (when === 'upcoming' ? MoreThan : LessThanOrEqual)(new Date()) }),
    });
    const ordered = orderByTime(chosen, 'doorsAt', when === 'upcoming' ? 'ASC' : 'DESC', after);
    return readPage(
      query,
      async (take) => (await ordered.limit(take).getMany()).map(toShowSetup),
      ({ doorsAt, id }) => timeCursor(doorsAt, id),
    );
  }

  async read(id: string, sql: Sql = this.database): Promise<ShowSetup | Refusal> {
    const row = await sql.manager.findOneBy(ShowRow, { id });
    return row ? toShowSetup(row) : notFound();
  }
}
