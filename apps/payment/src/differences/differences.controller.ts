import { readPage, type Page, type Refusal } from '@frontrow/contracts';
import type { ExportJob } from '@frontrow/contracts/exports';
import { exportDifferences, listDifferences, resolveDifference, type Difference } from '@frontrow/contracts/payment';
import { Exports } from '@frontrow/exports';
import { Peers, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { usernameOf } from '../username-of';
import { cursorOfDifference, Differences, type DifferenceFilter } from './differences';

@Controller()
export class DifferencesController {
  constructor(
    private readonly differences: Differences,
    private readonly exportJobs: Exports,
    private readonly peers: Peers,
  ) {}

  @Serve(listDifferences)
  list({ query }: Call<typeof listDifferences>): Promise<Page<Difference>> {
    const filter: DifferenceFilter = { ...query, days: [query.day ?? '', query.day ?? '~'] };
    return readPage(query, (take) => this.differences.list(filter, take), cursorOfDifference);
  }

  @Serve(resolveDifference)
  async resolve(call: Call<typeof resolveDifference>): Promise<Difference | Refusal> {
    return this.differences.resolve(call.params.differenceId, call.body.note, await usernameOf(this.peers, call));
  }

  @Serve(exportDifferences)
  export(call: Call<typeof exportDifferences>): Promise<ExportJob | Refusal> {
    return this.exportJobs.start(exportDifferences, call);
  }
}
