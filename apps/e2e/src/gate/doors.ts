import { addDevice, pairDevice, type SharedTicket } from '@frontrow/contracts/ticket';
import { addGate, type Layout } from '@frontrow/seat-map';
import { Client } from '@frontrow/service';
import { makeCode } from '@frontrow/ticket-code';
import type { Actor } from '../support/actors';
import { smallLayout } from '../support/shows';
import type { TestBox } from '../support/test-box';

/** The small layout, with its VIP seats at the East gate and all the others at any. */
export function gatedLayout(): Layout {
  const layout = addGate(addGate(smallLayout(), 'East'), 'West');
  return { ...layout, seats: { ...layout.seats, gate: layout.seats.gate.map((_, seat) => (seat < 20 ? 0 : -1)) } };
}

export async function pairedDevice(box: TestBox, name: string = 'Turnstile'): Promise<Actor> {
  const { code, deviceId } = await box.admin.expect(addDevice, { body: { name } });
  const { accessToken } = await box.actors.anyone.expect(pairDevice, { body: { code } });
  return Object.assign(new Client(box.url, accessToken), { id: deviceId });
}

/** What the ticket's screen showed `ageMs` ago. */
export function codeOf({ credential }: SharedTicket, ageMs: number = 0): string {
  return makeCode(credential ?? '', Date.now() - ageMs);
}
