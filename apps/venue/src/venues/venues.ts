import { notFound, readPage, Refusal, type Page, type PageQuery } from '@frontrow/contracts';
import { unknownTimeZone, venueChanged, type Venue, type VenueInput } from '@frontrow/contracts/venue';
import { Database, type Sql, type Transaction } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import { newId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { IANAZone } from 'luxon';
import { LessThan } from 'typeorm';
import { VenueRow } from './venue.entity';

@Injectable()
export class Venues {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
  ) {}

  list(query: PageQuery): Promise<Page<Venue>> {
    const where = query.after ? { id: LessThan(query.after) } : {};
    return readPage(
      query,
      (take) => this.database.manager.find(VenueRow, { where, order: { id: 'DESC' }, take }),
      ({ id }) => id,
    );
  }

  async read(id: string, sql: Sql = this.database): Promise<Venue | Refusal> {
    return (await sql.manager.findOneBy(VenueRow, { id })) ?? notFound();
  }

  async create(tx: Transaction, input: VenueInput): Promise<Venue | Refusal> {
    const refusal = checkZone(input.timeZone);
    if (refusal) return refusal;
    const venue = { ...input, id: newId(), version: 1 };
    await tx.manager.insert(VenueRow, venue);
    return venue;
  }

  async change(id: string, input: VenueInput): Promise<Venue | Refusal> {
    return (
      checkZone(input.timeZone) ??
      this.database.transaction(async (tx) => {
        await tx.manager.update(VenueRow, { id }, { ...input, version: () => 'version + 1' });
        const venue = await this.read(id, tx);
        if (!(venue instanceof Refusal)) this.outbox.add(tx, [venueChanged.of(id, venue)]);
        return venue;
      })
    );
  }
}

/** Abbreviations are refused although the platform knows some: it takes CST for Chicago, not China. */
function checkZone(name: string): Refusal | undefined {
  if ((name === 'UTC' || name.includes('/')) && IANAZone.isValidZone(name)) return undefined;
  return unknownTimeZone({ detail: `"${name}" is not a name such as Asia/Shanghai.` });
}
