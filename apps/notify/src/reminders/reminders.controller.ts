import type { Refusal } from '@frontrow/contracts';
import { changeSaleReminder, readSaleReminder, type SaleReminder } from '@frontrow/contracts/notify';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { SaleReminders } from './sale-reminders';

@Controller()
export class RemindersController {
  constructor(private readonly reminders: SaleReminders) {}

  @Serve(readSaleReminder)
  read({ caller, params }: Call<typeof readSaleReminder>): Promise<SaleReminder> {
    return this.reminders.read(params.showId, caller.id);
  }

  @Serve(changeSaleReminder)
  change({ caller, params, body }: Call<typeof changeSaleReminder>): Promise<SaleReminder | Refusal> {
    return body.wanted ? this.reminders.add(params.showId, caller.id) : this.reminders.remove(params.showId, caller.id);
  }
}
