import type { ChecklistFinding, ShowSetup } from '@frontrow/contracts/match';
import type { SaleRow } from '../sales/sale.entity';

/** Runs outside any transaction, so it may ask another app. `sale` may still be a draft. */
export type ShowCheck = (show: ShowSetup, sale?: SaleRow) => ChecklistFinding[] | Promise<ChecklistFinding[]>;

export function blocker(code: string, zh: string, en: string): ChecklistFinding {
  return { code, blocks: true, message: { zh, en } };
}

export function warning(code: string, zh: string, en: string): ChecklistFinding {
  return { code, blocks: false, message: { zh, en } };
}
