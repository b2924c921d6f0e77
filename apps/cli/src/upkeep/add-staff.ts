import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { parse, Refusal } from '@frontrow/contracts';
import { enrolStaff, NewStaffMember } from '@frontrow/contracts/user';
import { Peers } from '@frontrow/service';
import { visitBox } from '../box/visit-box';
import { DataFolder } from '../installation/data-folder';

export interface StaffOptions {
  data: string;
  role: string[];
  name?: string;
  passwordStdin?: boolean;
}

/** A password is never an argument, which other users and the shell's history would see. */
export async function addStaff(username: string, options: StaffOptions): Promise<void> {
  const { data, role, name = username, passwordStdin } = options;
  const password = passwordStdin ? (await text(process.stdin)).replace(/\r?\n$/, '') : randomBytes(12).toString('hex');
  const body = parse(NewStaffMember, { username, name, password, roles: role.flatMap((each) => each.split(',')) });
  if (body instanceof Refusal) throw new Error(body.problem.detail);

  // The first administrator may be added before the first start.
  const purpose = new DataFolder(data).secrets() ? 'visit' : 'migrate';
  const enrol = (peers: Peers): Promise<unknown> => peers.call(enrolStaff, { body, deadlineMs: 60_000 });
  const answer = await visitBox(data, ({ box }) => enrol(box.service('user').get(Peers)), purpose);
  if (answer instanceof Refusal) throw new Error(answer.problem.detail ?? answer.problem.title);
  console.log(`Added ${username} (${body.roles.join(', ')}).`);
  if (!passwordStdin) console.log(`Password, shown only now: ${password}`);
}
