import { importSchedule, previewSchedule } from '@frontrow/contracts/match';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ImportSchedule } from './import-schedule';

@Controller()
export class SeasonsController {
  constructor(private readonly importing: ImportSchedule) {}

  @Serve(previewSchedule)
  preview({ params, query, body }: Call<typeof previewSchedule>): Promise<Answer<typeof previewSchedule>> {
    return this.importing.preview({ ...params, ...query, file: body });
  }

  @Serve(importSchedule)
  import(call: Call<typeof importSchedule>): Promise<Answer<typeof importSchedule>> {
    return this.importing.run(call, { ...call.params, ...call.query, file: call.body });
  }
}
