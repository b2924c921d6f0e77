import type { Presale, SaleTerms } from '@frontrow/contracts/match';

/** A stretch of a sale with its own buyers and its own queue: a presale, or the public phase that follows them. */
export interface Phase {
  /** The public phase has the id of its sale. */
  id: string;
  saleId: string;
  opensAtMs: number;
  closesAtMs: number;
  presale?: Presale;
  /** What its passes are good for. Opening a waiting room changes it, which voids passes that nobody queued for. */
  passScope: string;
}

/** In order of time, so the public phase is last. */
export function phasesOf(sale: SaleTerms): Phase[] {
  const toPhase = ({ id, opensAt, closesAt }: Presale | SaleTerms): Phase => ({
    id,
    saleId: sale.id,
    opensAtMs: Date.parse(opensAt),
    closesAtMs: Math.min(Date.parse(closesAt), Date.parse(sale.closesAt)),
    passScope: sale.waitingRoom ? `${id}/queued` : id,
  });
  return [...sale.presales.map((presale) => ({ ...toPhase(presale), presale })), toPhase(sale)];
}

export function openPhase<P extends Phase>(phases: P[], nowMs: number): P | undefined {
  return phases.find(({ opensAtMs, closesAtMs }) => opensAtMs <= nowMs && nowMs < closesAtMs);
}
