import type { IncomingHttpHeaders } from 'node:http';
import { Refusal } from '@frontrow/contracts';
import { readOwnStaff } from '@frontrow/contracts/user';
import type { Peers, StaffCaller } from '@frontrow/service';

export interface StaffCall {
  caller: StaffCaller;
  headers: IncomingHttpHeaders;
}

/** What a decision is signed with, so that the record can be read without `user`. */
export async function usernameOf(peers: Peers, { caller, headers }: StaffCall): Promise<string> {
  const staff = await peers.call(readOwnStaff, { headers: { authorization: headers.authorization ?? '' } });
  return staff instanceof Refusal ? caller.id : staff.username;
}
