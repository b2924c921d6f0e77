import type { Refusal } from '@frontrow/contracts';
import { requestAdmission, type Admission } from '@frontrow/contracts/ticket';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Admit } from './admit';

@Controller()
export class AdmissionController {
  constructor(private readonly admitting: Admit) {}

  @Serve(requestAdmission)
  admit({ caller, params }: Call<typeof requestAdmission>): Promise<Admission | Refusal> {
    return this.admitting.admit(caller.id, params.saleId);
  }
}
