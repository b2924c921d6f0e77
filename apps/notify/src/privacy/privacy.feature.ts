import type { Feature } from '@frontrow/service';
import { PrivacyController } from './privacy.controller';

export const privacy: Feature = { controllers: [PrivacyController] };
