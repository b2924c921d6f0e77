import { notFound, type Refusal } from '@frontrow/contracts';
import type { ExportJob, StartExportRoute } from '@frontrow/contracts/exports';
import { exportAttendees, exportOrders, exportUnmaskedAttendees } from '@frontrow/contracts/order';
import { Database } from '@frontrow/database';
import { Exports } from '@frontrow/exports';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';

@Controller()
export class ShowExportsController {
  constructor(
    private readonly database: Database,
    private readonly jobs: Exports,
  ) {}

  @Serve(exportOrders)
  orders(call: Call<typeof exportOrders>): Promise<ExportJob | Refusal> {
    return this.start(exportOrders, call);
  }

  @Serve(exportAttendees)
  attendees(call: Call<typeof exportAttendees>): Promise<ExportJob | Refusal> {
    return this.start(exportAttendees, call);
  }

  @Serve(exportUnmaskedAttendees)
  unmasked(call: Call<typeof exportUnmaskedAttendees>): Promise<ExportJob | Refusal> {
    return this.start(exportUnmaskedAttendees, call);
  }

  private async start(route: StartExportRoute, call: Call<typeof exportOrders>): Promise<ExportJob | Refusal> {
    const show = await this.database.row('SELECT id FROM show_copy WHERE id = ?', [call.body.showId]);
    return show ? this.jobs.start(route, call) : notFound();
  }
}
