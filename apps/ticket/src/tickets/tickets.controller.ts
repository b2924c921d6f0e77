import type { Page, Refusal } from '@frontrow/contracts';
import { listTickets, printTickets, readTicket, type PrintRun, type Ticket } from '@frontrow/contracts/ticket';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Wallet } from './wallet';

@Controller()
export class TicketsController {
  constructor(private readonly wallet: Wallet) {}

  @Serve(listTickets)
  list({ caller, query }: Call<typeof listTickets>): Promise<Page<Ticket>> {
    return this.wallet.list(caller.id, query);
  }

  @Serve(readTicket)
  read({ caller, params }: Call<typeof readTicket>): Promise<Ticket | Refusal> {
    return this.wallet.read(caller.id, params.ticketId);
  }

  @Serve(printTickets)
  print({ body }: Call<typeof printTickets>): Promise<PrintRun | Refusal> {
    return this.wallet.print(body);
  }
}
