import { notFound, type Refusal } from '@frontrow/contracts';
import { readSoldOut, type SoldOut } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { Encoded, POLLED, ReadCache, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ShowCopies } from '../shows/show-copies';

/** The schedule asks this of every show on sale. Unlike availability, it keeps no show's seats in memory. */
@Controller()
export class SoldOutController {
  private readonly answers = new ReadCache((showId) => this.look(showId), { ttlMs: 5000, max: 2000 });

  constructor(
    private readonly database: Database,
    private readonly shows: ShowCopies,
  ) {}

  @Serve(readSoldOut)
  async read({ params: { showId } }: Call<typeof readSoldOut>): Promise<Encoded | Refusal> {
    const copy = await this.shows.find(showId);
    return copy && copy.show.status !== 'draft' ? this.answers.get(showId) : notFound();
  }

  private async look(showId: string): Promise<Encoded> {
    const sql = "SELECT 1 FROM seat WHERE showId = ? AND status IN ('available', 'held') LIMIT 1";
    return Encoded.json({ soldOut: !(await this.database.row(sql, [showId])) } satisfies SoldOut, POLLED);
  }
}
