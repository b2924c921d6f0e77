import type { Feature } from '@frontrow/service';
import { AccountRow } from './account.entity';
import { Accounts } from './accounts';
import { AccountsController } from './accounts.controller';
import { accountTables } from './accounts.migration';
import { AddPhone } from './add-phone';
import { SendSignInCode } from './send-sign-in-code';
import { SignInCodes } from './sign-in-codes';
import { SignInFan } from './sign-in-fan';

export const accounts: Feature = {
  controllers: [AccountsController],
  providers: [Accounts, AddPhone, SendSignInCode, SignInCodes, SignInFan],
  entities: [AccountRow],
  migrations: [accountTables],
};
