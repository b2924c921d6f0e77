import type { Page, Refusal } from '@frontrow/contracts';
import {
  addStaff,
  changeStaff,
  enrolStaff,
  listStaff,
  readOwnStaff,
  resetStaff,
  signInStaff,
  type Session,
  type StaffMember,
} from '@frontrow/contracts/user';
import { Idempotency, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ManageStaff } from './manage-staff';
import { SignInStaff } from './sign-in-staff';
import { StaffDirectory } from './staff-directory';

@Controller()
export class StaffController {
  constructor(
    private readonly directory: StaffDirectory,
    private readonly signInStaff: SignInStaff,
    private readonly manage: ManageStaff,
    private readonly idempotency: Idempotency,
  ) {}

  @Serve(signInStaff)
  signIn({ body, ip }: Call<typeof signInStaff>): Promise<Session | Refusal> {
    return this.signInStaff.run(body, ip);
  }

  @Serve(readOwnStaff)
  readOwn({ caller }: Call<typeof readOwnStaff>): Promise<StaffMember | Refusal> {
    return this.directory.read(caller.id);
  }

  @Serve(listStaff)
  list({ query }: Call<typeof listStaff>): Promise<Page<StaffMember>> {
    return this.directory.list(query);
  }

  @Serve(addStaff)
  add(call: Call<typeof addStaff>): Promise<StaffMember | Refusal> {
    return this.idempotency.once(call, (tx) => this.directory.add(tx, call.body));
  }

  @Serve(changeStaff)
  change({ params, body }: Call<typeof changeStaff>): Promise<StaffMember | Refusal> {
    return this.manage.change(params.staffMemberId, body);
  }

  @Serve(resetStaff)
  reset({ params, body }: Call<typeof resetStaff>): Promise<Refusal | undefined> {
    return this.manage.reset(params.staffMemberId, body);
  }

  @Serve(enrolStaff)
  enrol(call: Call<typeof enrolStaff>): Promise<StaffMember | Refusal> {
    return this.idempotency.once(call, (tx) => this.directory.add(tx, call.body));
  }
}
