import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@frontrow/contracts';
import { publishSale, readShowSetup, type ShowSetup, type TierPrice } from '@frontrow/contracts/match';
import { readAvailability } from '@frontrow/contracts/ticket';
import { createPlan, importPlan, type Plan } from '@frontrow/contracts/venue';
import type { Layout } from '@frontrow/seat-map';
import { HOUR_MS } from '@frontrow/service';
import type { Client } from '@frontrow/service';

const SLOWEST_MS = 120_000;

export function hoursFromNow(hours: number): string {
  return new Date(Date.now() + hours * HOUR_MS).toISOString();
}

/** From a file in pretix's format, or from a layout. */
export function addPlan(admin: Client, venueId: string, name: string, source: Buffer | Layout): Promise<Plan> {
  const request = { params: { venueId }, deadlineMs: SLOWEST_MS };
  return Buffer.isBuffer(source)
    ? admin.expect(importPlan, { ...request, query: { name }, body: source })
    : admin.expect(createPlan, { ...request, body: { name, layout: source } });
}

/** Gives the tiers that have seats these prices in order, and the last price to any tiers that are left. */
export function priceTiers({ tiers }: Plan, pricesFen: number[]): TierPrice[] {
  return tiers
    .filter(({ seats }) => seats > 0)
    .map(({ id }, index) => ({ tierId: id, priceFen: pricesFen[Math.min(index, pricesFen.length - 1)] ?? 0 }));
}

/** Publishes a show's sale, and resolves once `ticket` has its seats. Safe to repeat. */
export async function putOnSale(admin: Client, { id: showId, saleId }: ShowSetup): Promise<ShowSetup> {
  await admin.expect(publishSale, { params: { saleId: saleId ?? '' } });
  const giveUpAt = Date.now() + SLOWEST_MS;
  while ((await admin.call(readAvailability, { params: { showId } })) instanceof Refusal) {
    if (Date.now() > giveUpAt) throw new Error(`The seats of show ${showId} did not go on sale.`);
    await sleep(50);
  }
  return admin.expect(readShowSetup, { params: { showId } });
}
