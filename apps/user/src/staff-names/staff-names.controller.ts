import { nameStaff, type StaffNames } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { StaffRow } from '../staff/staff.entity';

@Controller()
export class StaffNamesController {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  @Serve(nameStaff)
  async name({ body }: Call<typeof nameStaff>): Promise<StaffNames> {
    const rows = await this.database.manager.findBy(StaffRow, { id: In(body.ids) });
    return { members: rows.map(({ id, sealedName }) => ({ id, name: this.keyring.open(sealedName) })) };
  }
}
