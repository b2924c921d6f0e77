import type { Feature } from '@frontrow/service';
import { CancelShow } from './cancel-show';
import { PostponeShow } from './postpone-show';
import { UpsetsController } from './upsets.controller';

export const upsets: Feature = { controllers: [UpsetsController], providers: [CancelShow, PostponeShow] };
