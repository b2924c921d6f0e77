import type { Refusal } from '@frontrow/contracts';
import { enrolStaff, readOwnStaff, signInStaff, type Session, type StaffMember } from '@frontrow/contracts/user';
import { Idempotency, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { SignInStaff } from './sign-in-staff';
import { StaffDirectory } from './staff-directory';

@Controller()
export class StaffController {
  constructor(
    private readonly directory: StaffDirectory,
    private readonly signInStaff: SignInStaff,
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

  @Serve(enrolStaff)
  enrol(call: Call<typeof enrolStaff>): Promise<StaffMember | Refusal> {
    return this.idempotency.once(call, (tx) => this.directory.add(tx, call.body));
  }
}
