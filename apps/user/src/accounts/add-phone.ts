import type { Refusal } from '@frontrow/contracts';
import { phoneAlreadySet, phoneTaken, type SignInRequest } from '@frontrow/contracts/user';
import { orRaceLost } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { AccountRow } from './account.entity';
import { Accounts } from './accounts';
import { SignInCodes } from './sign-in-codes';

/** Two accounts are never merged: each has its own orders, and its own count against a sale's cap. */
@Injectable()
export class AddPhone {
  constructor(
    private readonly codes: SignInCodes,
    private readonly accounts: Accounts,
  ) {}

  run(id: string, request: SignInRequest): Promise<Refusal | undefined> {
    return this.codes.redeem(request, async (tx, phone) => {
      const owner = await this.accounts.findByPhone(tx, phone);
      if (owner) return owner.id === id ? undefined : phoneTaken();
      const columns = this.accounts.phoneColumns(phone);
      const { affected } = await orRaceLost(tx.manager.update(AccountRow, { id, phoneHash: IsNull() }, columns));
      return affected ? undefined : phoneAlreadySet();
    });
  }
}
