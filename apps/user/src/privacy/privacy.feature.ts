import type { Feature } from '@frontrow/service';
import { DeleteAccount } from './delete-account';
import { OwnDataReader } from './own-data-reader';
import { PrivacyController } from './privacy.controller';

export const privacy: Feature = { controllers: [PrivacyController], providers: [DeleteAccount, OwnDataReader] };
