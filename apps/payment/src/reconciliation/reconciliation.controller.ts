import { notFound, type Refusal } from '@frontrow/contracts';
import { badStatement, dayNotBegun, reconciliationBusy } from '@frontrow/contracts/payment';
import { listStatementDays, reconcileDay, requestReconciliation, uploadStatement } from '@frontrow/contracts/payment';
import type { StatementDay, StatementDays } from '@frontrow/contracts/payment';
import { Database } from '@frontrow/database';
import { Serve, type Call } from '@frontrow/service';
import { SheetError } from '@frontrow/sheets';
import { Controller } from '@nestjs/common';
import { dayOf, daysOf } from '../beijing-days';
import { PaymentChannels } from '../channels/payment-channels';
import { FetchStatements } from './fetch-statements';
import { ReconcileStatement } from './reconcile-statement';
import { readStatementDays } from './statement-days';

const UPLOAD_WAITS_SECONDS = 20;
const COMMAND_WAITS_SECONDS = 600;

@Controller()
export class ReconciliationController {
  constructor(
    private readonly database: Database,
    private readonly channels: PaymentChannels,
    private readonly statements: FetchStatements,
    private readonly reconcile: ReconcileStatement,
  ) {}

  @Serve(listStatementDays)
  list({ query }: Call<typeof listStatementDays>): Promise<StatementDays> {
    return this.days(...daysOf(query.month));
  }

  @Serve(requestReconciliation)
  async request({ body: { day } }: Call<typeof requestReconciliation>): Promise<Refusal | undefined> {
    if (day > dayOf(new Date())) return dayNotBegun();
    await this.statements.request(day);
    return undefined;
  }

  @Serve(reconcileDay)
  async now({ body: { day } }: Call<typeof reconcileDay>): Promise<StatementDays | Refusal> {
    if (day > dayOf(new Date())) return dayNotBegun();
    for (const channel of this.channels.all) {
      const fetch = (): Promise<void> => this.statements.fetch(channel, day);
      if (!(await this.reconcile.inTurn(channel.name, COMMAND_WAITS_SECONDS, fetch))) return reconciliationBusy();
    }
    return this.days(day, day);
  }

  @Serve(uploadStatement)
  async upload({ query, body }: Call<typeof uploadStatement>): Promise<StatementDay | Refusal> {
    const { channel, day } = query;
    if (day > dayOf(new Date())) return dayNotBegun();
    try {
      const match = (): Promise<void> => this.reconcile.run(query, { file: body, uploaded: true });
      if (!(await this.reconcile.inTurn(channel, UPLOAD_WAITS_SECONDS, match))) return reconciliationBusy();
    } catch (error) {
      if (error instanceof SheetError) return badStatement({ detail: error.words });
      throw error;
    }
    return (await this.days(day, day)).days.find((each) => each.channel === channel) ?? notFound();
  }

  private async days(first: string, last: string): Promise<StatementDays> {
    const channels = this.channels.all.map(({ name }) => name);
    return { channels, days: await readStatementDays(this.database, first, last) };
  }
}
