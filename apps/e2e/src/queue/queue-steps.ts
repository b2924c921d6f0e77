import { deepStrictEqual } from 'node:assert';
import { changeSale, readSale, type Sale, type SaleInput } from '@frontrow/contracts/match';
import {
  joinQueue,
  readQueue,
  setAdmissionRate,
  type PhaseProgress,
  type QueuePlace,
} from '@frontrow/contracts/ticket';
import type { Client } from '@frontrow/service';
import { SaleCopies } from '@frontrow/ticket/admission/sale-copies';
import { eventually } from '../support/eventually';
import type { TestBox } from '../support/test-box';

function assertLike(actual: object | undefined, like: object): void {
  // Through JSON, because objects that were parsed into shapes have prototypes of their own.
  const plain = (value: object): unknown => JSON.parse(JSON.stringify(value));
  deepStrictEqual(plain({ ...actual }), plain({ ...actual, ...like }));
}

/** Resolves once `ticket` sells on the new terms. */
export async function amendSale(box: TestBox, saleId: string, changes: Partial<SaleInput>): Promise<Sale> {
  const params = { saleId };
  const { id, status, shows, ...terms } = await box.admin.expect(readSale, { params });
  const body = { ...terms, showIds: shows.map((show) => show.id), ...changes };
  const sale = await box.admin.expect(changeSale, { params, body });
  const { opensAt, waitingRoom, presales } = sale;
  const copies = box.service('ticket').get(SaleCopies);
  await eventually(async () => assertLike(await copies.find(saleId), { opensAt, waitingRoom, presales }));
  return sale;
}

/** The queue of one phase: the public one, unless a presale is named. */
export class Queue {
  constructor(
    private readonly box: TestBox,
    readonly saleId: string,
    readonly phaseId: string = saleId,
  ) {}

  join(fan: Client): Promise<QueuePlace> {
    return fan.expect(joinQueue, { params: { saleId: this.saleId }, body: { phaseId: this.phaseId } });
  }

  async open(): Promise<void> {
    await amendSale(this.box, this.saleId, { opensAt: new Date().toISOString() });
  }

  async fixRate(fixedPerMinute: number | null): Promise<void> {
    const params = { saleId: this.saleId, phaseId: this.phaseId };
    await this.box.admin.expect(setAdmissionRate, { params, body: { fixedPerMinute } });
  }

  /** Polls as a fan does, until the progress is like this. */
  until(like: object): Promise<PhaseProgress> {
    return eventually(async () => {
      const { phases } = await this.box.actors.anyone.expect(readQueue, { params: { saleId: this.saleId } });
      const progress = phases.find(({ phaseId }) => phaseId === this.phaseId);
      assertLike(progress, like);
      return progress as PhaseProgress;
    });
  }
}
