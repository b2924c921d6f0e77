import type { Page } from '@frontrow/contracts';
import { listDispatches, type Dispatch } from '@frontrow/contracts/notify';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { DispatchLog } from './dispatch-log';

@Controller()
export class DispatchesController {
  constructor(private readonly log: DispatchLog) {}

  @Serve(listDispatches)
  list({ query }: Call<typeof listDispatches>): Promise<Page<Dispatch>> {
    return this.log.list(query);
  }
}
