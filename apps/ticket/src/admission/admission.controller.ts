import { requestAdmission, type Admission } from '@frontrow/contracts/ticket';
import { Policy, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Passes } from './passes';

@Controller()
export class AdmissionController {
  constructor(
    private readonly passes: Passes,
    private readonly policy: Policy,
  ) {}

  @Serve(requestAdmission)
  admit({ caller, params }: Call<typeof requestAdmission>): Admission {
    return this.passes.issue(caller.id, params.saleId, new Date(Date.now() + this.policy.settings.admissionPassTtlMs));
  }
}
