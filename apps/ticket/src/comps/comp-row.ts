import type { Comp, Guest } from '@frontrow/contracts/ticket';
import type { Keyring } from '@frontrow/secrets';
import type { TicketRow } from '../tickets/ticket-row';

type Details = Pick<Guest, 'phone' | 'note'>;

/** A guest's live ticket. */
export interface CompRow extends TicketRow, Pick<Comp, 'source' | 'allotmentName'> {
  number: number;
  sealedDetails: string;
}

export const SELECT_COMPS = `SELECT ticket.*, line.orderId, line.documentHash, line.attendee,
    comp.number, comp.source, comp.sealedDetails, allotment.name AS allotmentName
  FROM comp JOIN line ON line.id = comp.lineId JOIN ticket ON ticket.lineId = comp.lineId AND ticket.isLive = 1
    JOIN allotment ON allotment.id = comp.allotmentId`;

export function sealDetails(keyring: Keyring, { phone, note }: Details): string {
  return keyring.seal(JSON.stringify({ phone, note }));
}

export function openDetails(keyring: Keyring, { sealedDetails }: Pick<CompRow, 'sealedDetails'>): Details {
  return JSON.parse(keyring.open(sealedDetails)) as Details;
}
