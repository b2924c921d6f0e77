import type { Feature } from '@frontrow/service';
import { Checklist } from './checklist';
import { Publish } from './publish';
import { PublishingController } from './publishing.controller';

export const publishing: Feature = { controllers: [PublishingController], providers: [Checklist, Publish] };
