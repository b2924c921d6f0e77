import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Authenticators } from './authenticators';
import { ManageStaff } from './manage-staff';
import { OwnCredentials } from './own-credentials';
import { OwnCredentialsController } from './own-credentials.controller';
import { SignInStaff } from './sign-in-staff';
import { StaffDirectory } from './staff-directory';
import { StaffController } from './staff.controller';
import { StaffRow } from './staff.entity';

const tables = migration('Staff', 1, [
  `CREATE TABLE IF NOT EXISTS staff (
    id CHAR(24) PRIMARY KEY,
    username VARCHAR(64) NOT NULL UNIQUE,
    sealedName VARCHAR(600) NOT NULL,
    roles VARCHAR(200) NOT NULL,
    passwordHash VARCHAR(200) NOT NULL,
    disabled BOOLEAN NOT NULL,
    sealedTotpSecret VARCHAR(200) NULL,
    totpEnabled BOOLEAN NOT NULL,
    totpStep INT NOT NULL,
    signedInAt DATETIME(3) NULL
  )`,
]);

export const staff: Feature = {
  controllers: [OwnCredentialsController, StaffController],
  providers: [Authenticators, ManageStaff, OwnCredentials, SignInStaff, StaffDirectory],
  entities: [StaffRow],
  migrations: [tables],
};
