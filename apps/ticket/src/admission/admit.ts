import { Refusal } from '@frontrow/contracts';
import { notEligible, notOnSale, salePaused, type Admission } from '@frontrow/contracts/ticket';
import { Policy } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Eligibilities } from '../presales/eligibilities';
import { SeatsLeft } from '../waiting-room/seats-left';
import { Turns } from '../waiting-room/turns';
import { Passes } from './passes';
import { openPhase } from './phases';
import { SaleCopies } from './sale-copies';

/** The only source of passes. Whatever decides who may buy is settled here, so that holding seats reads none of it. */
@Injectable()
export class Admit {
  constructor(
    private readonly sales: SaleCopies,
    private readonly eligibilities: Eligibilities,
    private readonly turns: Turns,
    private readonly seatsLeft: SeatsLeft,
    private readonly passes: Passes,
    private readonly policy: Policy,
  ) {}

  async admit(accountId: string, saleId: string): Promise<Admission | Refusal> {
    const sale = await this.sales.find(saleId);
    // Outside all phases this is a pass for the public one, which holds nothing until that opens.
    const phase = sale && (openPhase(sale.phases, Date.now()) ?? sale.phases.at(-1));
    if (!phase) return notOnSale();
    const fullTurnEndsAt = new Date(Date.now() + this.policy.settings.admissionPassTtlMs);

    if (!sale.waitingRoom) {
      if (!(await this.eligibilities.has(accountId, phase))) return notEligible();
      return this.passes.issue(accountId, phase.passScope, fullTurnEndsAt);
    }
    // A turn must not run down while nothing can be bought.
    if (sale.paused) return salePaused();
    const endsAt = await this.turns.take(accountId, phase, fullTurnEndsAt);
    return endsAt instanceof Refusal ? endsAt : this.passes.issue(accountId, phase.passScope, endsAt);
  }

  /** The waiting list leads to a hold without a pass, so it must be no way past a presale or a queue that can move. */
  async refuseWaitingList(accountId: string, saleId: string): Promise<Refusal | undefined> {
    const sale = await this.sales.find(saleId);
    const phase = sale && openPhase(sale.phases, Date.now());
    if (!phase) return notOnSale();
    if (!(await this.eligibilities.has(accountId, phase))) return notEligible();
    if (!sale.waitingRoom) return undefined;
    const { freeSeats, heldSeats } = await this.seatsLeft.count(sale);
    return freeSeats + heldSeats > 0 ? this.turns.refuseUncalled(accountId, phase) : undefined;
  }
}
