import { readNightlyPass, requestNightlyPass, type NightlyPassState } from '@frontrow/contracts/payment';
import { Serve } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { NightlyPass } from './nightly-pass';

@Controller()
export class NightlyPassController {
  constructor(private readonly pass: NightlyPass) {}

  @Serve(readNightlyPass)
  read(): Promise<NightlyPassState> {
    return this.pass.state();
  }

  @Serve(requestNightlyPass)
  async request(): Promise<undefined> {
    await this.pass.request();
  }
}
