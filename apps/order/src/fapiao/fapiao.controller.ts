import { notFound, readPage, type Page, type Refusal } from '@frontrow/contracts';
import type { ExportJob } from '@frontrow/contracts/exports';
import { exportFapiao, importFapiaoNumbers, listFapiao, nothingToReverse } from '@frontrow/contracts/order';
import { readFapiao, requestFapiao, reverseFapiao } from '@frontrow/contracts/order';
import type { Fapiao, FapiaoImport, OrderFapiao } from '@frontrow/contracts/order';
import { Database } from '@frontrow/database';
import { Exports } from '@frontrow/exports';
import { HOUR_MS, RateLimits, Serve, type Call } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { fapiaoLifecycle } from '@frontrow/state-machine/lifecycles';
import { Controller } from '@nestjs/common';
import { OrderViews } from '../orders/order-views';
import { FapiaoRequests } from './fapiao-requests';
import { FapiaoRow, findByStatus, toFapiao } from './fapiao-row';
import { ImportNumbers } from './import-numbers';

const REQUESTS_AN_HOUR = 60;

@Controller()
export class FapiaoController {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly views: OrderViews,
    private readonly requests: FapiaoRequests,
    private readonly importing: ImportNumbers,
    private readonly exportJobs: Exports,
    private readonly limits: RateLimits,
  ) {}

  @Serve(readFapiao)
  async read({ caller, params }: Call<typeof readFapiao>): Promise<OrderFapiao | Refusal> {
    const order = await this.views.find(caller.id, params.orderId);
    return order ? this.requests.read(order) : notFound();
  }

  @Serve(requestFapiao)
  async request({ caller, params, body }: Call<typeof requestFapiao>): Promise<OrderFapiao | Refusal> {
    const order = await this.views.find(caller.id, params.orderId);
    if (!order) return notFound();
    const tooMany = await this.limits.refuseOver(REQUESTS_AN_HOUR, 'fapiao', caller.id, HOUR_MS);
    return tooMany ?? (await this.requests.request(order.id, body)) ?? this.requests.read(order);
  }

  @Serve(listFapiao)
  list({ query }: Call<typeof listFapiao>): Promise<Page<Fapiao>> {
    const read = async (take: number): Promise<Fapiao[]> =>
      (await findByStatus(this.database, query.status, query.after ?? '', take)).map(toFapiao);
    return readPage(query, read, ({ id }) => id);
  }

  @Serve(exportFapiao)
  export(call: Call<typeof exportFapiao>): Promise<ExportJob | Refusal> {
    return this.exportJobs.start(exportFapiao, call);
  }

  @Serve(importFapiaoNumbers)
  import({ body }: Call<typeof importFapiaoNumbers>): Promise<FapiaoImport | Refusal> {
    return this.importing.run(body);
  }

  @Serve(reverseFapiao)
  reverse({ params: { fapiaoId: id } }: Call<typeof reverseFapiao>): Promise<Refusal | undefined> {
    return this.database.transaction(async (tx) => {
      await this.transitions.apply(tx, fapiaoLifecycle, 'reverse', { where: { id } });
      return (await tx.manager.existsBy(FapiaoRow, { id, status: 'reversed' })) ? undefined : nothingToReverse();
    });
  }
}
