import type { Refusal } from '@frontrow/contracts';
import { scanTicket, type ScanResult } from '@frontrow/contracts/ticket';
import { idempotencyKey, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ScanTickets } from './scan-tickets';

@Controller()
export class ScansController {
  constructor(private readonly scanning: ScanTickets) {}

  @Serve(scanTicket)
  scan(call: Call<typeof scanTicket>): Promise<ScanResult | Refusal> {
    return this.scanning.scan(call.params.showId, call.caller.id, idempotencyKey(call), call.body);
  }
}
