import { notFound, readPage, type Page, type PageQuery, type Refusal } from '@frontrow/contracts';
import { headingOf, type Sale } from '@frontrow/contracts/match';
import { Database, type Sql } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { In, LessThan } from 'typeorm';
import { ShowRow } from '../shows/show.entity';
import { SaleRow } from './sale.entity';

@Injectable()
export class Sales {
  constructor(private readonly database: Database) {}

  list(query: PageQuery): Promise<Page<Sale>> {
    const where = query.after ? { id: LessThan(query.after) } : {};
    return readPage(
      query,
      async (take) =>
        toSales(this.database, await this.database.manager.find(SaleRow, { where, order: { id: 'DESC' }, take })),
      ({ id }) => id,
    );
  }

  async read(id: string, sql: Sql = this.database): Promise<Sale | Refusal> {
    const [sale] = await toSales(sql, await sql.manager.findBy(SaleRow, { id }));
    return sale ?? notFound();
  }
}

async function toSales(sql: Sql, rows: SaleRow[]): Promise<Sale[]> {
  const shows = await sql.manager.find(ShowRow, {
    select: { id: true, saleId: true, announced: true },
    where: { saleId: In(rows.map(({ id }) => id)) },
    order: { doorsAt: 'ASC', id: 'ASC' },
  });
  return rows.map((row) => ({
    ...row,
    opensAt: row.opensAt.toISOString(),
    closesAt: row.closesAt.toISOString(),
    shows: shows.filter(({ saleId }) => saleId === row.id).map(({ announced }) => headingOf(announced)),
  }));
}
