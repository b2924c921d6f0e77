import type { Refusal } from '@frontrow/contracts';
import { searchOrders, type FoundOrder } from '@frontrow/contracts/order';
import { acceptTransfer, offerTransfer, readTicket, type Replacement, type Ticket } from '@frontrow/contracts/ticket';
import { addAttendee, withConsent, type Person } from '@frontrow/contracts/user';
import type { Client } from '@frontrow/service';
import { newPerson } from '../support/buy';

export async function findOrders(staff: Client, text: string): Promise<FoundOrder[]> {
  return (await staff.expect(searchOrders, { body: { text } })).items;
}

export function ticketOf(fan: Client, { ticketId }: Replacement): Promise<Ticket> {
  return fan.expect(readTicket, { params: { ticketId } });
}

/** Returns the id in the offer's link. */
export async function offer(fan: Client, { id: ticketId }: Ticket): Promise<string> {
  return (await fan.expect(offerTransfer, { params: { ticketId } })).url.slice(-24);
}

export async function accept(
  fan: Client,
  transferId: string,
  person: Person = newPerson(),
  key?: string,
): Promise<Replacement | Refusal> {
  const { id: attendeeId } = await fan.expect(addAttendee, { body: withConsent(person) });
  return fan.call(acceptTransfer, { params: { transferId }, body: { attendeeId }, key });
}
