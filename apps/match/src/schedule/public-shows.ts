import { notFound, readPage, type PageQuery, type Refusal } from '@frontrow/contracts';
import type { Show } from '@frontrow/contracts/match';
import { Database } from '@frontrow/database';
import { Encoded, ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { IsNull, MoreThan, Not } from 'typeorm';
import { timeCursor } from '../catalogue/time-cursor';
import { ShowRow } from '../shows/show.entity';

/** How long another instance may go on serving what has changed. */
const TTL_MS = 1000;
const MOST_LISTED = 5000;
const LONGEST_PAGE = 200;

/** What fans read. Whatever ids and cursors they make up, the database is asked about real shows only. */
@Injectable()
export class PublicShows {
  private readonly ids = new ReadCache(() => this.loadIds(), { ttlMs: TTL_MS, max: 1 });
  private readonly upcoming = new ReadCache(() => this.loadUpcoming(), { ttlMs: TTL_MS, max: 1 });
  private readonly shows = new ReadCache((id) => this.loadShow(id), { ttlMs: TTL_MS, max: 1000 });
  private readonly pages = new ReadCache((key) => this.encodePage(JSON.parse(key) as PageQuery), {
    ttlMs: TTL_MS,
    max: 100,
  });

  constructor(private readonly database: Database) {}

  async read(id: string): Promise<Encoded | Refusal> {
    return (await this.ids.get('')).has(id) ? this.shows.get(id) : notFound();
  }

  list({ after, limit }: PageQuery): Promise<Encoded> {
    return this.pages.get(JSON.stringify({ after, limit: limit && Math.min(limit, LONGEST_PAGE) }));
  }

  forget(id: string): void {
    this.shows.forget(id);
    for (const cache of [this.ids, this.upcoming, this.pages]) cache.forgetAll();
  }

  private async loadIds(): Promise<Set<string>> {
    const rows = await this.database.manager.find(ShowRow, {
      select: { id: true },
      where: { publishedAt: Not(IsNull()) },
    });
    return new Set(rows.map(({ id }) => id));
  }

  private async loadShow(id: string): Promise<Encoded> {
    return Encoded.json((await this.database.manager.findOneByOrFail(ShowRow, { id })).announced);
  }

  private async loadUpcoming(): Promise<Show[]> {
    const rows = await this.database.manager.find(ShowRow, {
      select: { id: true, announced: true },
      where: { status: 'published', endsAt: MoreThan(new Date()) },
      order: { doorsAt: 'ASC', id: 'ASC' },
      take: MOST_LISTED,
    });
    return rows.map(({ announced }) => announced);
  }

  private async encodePage(query: PageQuery): Promise<Encoded> {
    const cursorOf = ({ doorsAt, id }: Show): string => timeCursor(doorsAt, id);
    const rest = (await this.upcoming.get('')).filter((show) => cursorOf(show) > (query.after ?? ''));
    return Encoded.json(await readPage(query, (take) => Promise.resolve(rest.slice(0, take)), cursorOf));
  }
}
