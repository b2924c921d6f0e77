import { notFound, readPage, type Page, type Refusal } from '@frontrow/contracts';
import type { Plan, PlanQuery } from '@frontrow/contracts/venue';
import { Database } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { PlanRow, toPlan } from './plan.entity';

@Injectable()
export class Plans {
  constructor(private readonly database: Database) {}

  list(query: PlanQuery): Promise<Page<Plan>> {
    const { after, venueId } = query;
    const where = { ...(after && { id: LessThan(after) }), ...(venueId && { venue: { id: venueId } }) };
    return readPage(
      query,
      async (take) => (await this.database.manager.find(PlanRow, { where, order: { id: 'DESC' }, take })).map(toPlan),
      ({ id }) => id,
    );
  }

  async read(id: string): Promise<Plan | Refusal> {
    const row = await this.database.manager.findOneBy(PlanRow, { id });
    return row ? toPlan(row) : notFound();
  }
}
