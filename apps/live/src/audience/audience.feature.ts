import type { Feature } from '@frontrow/service';
import { AdmitViewer } from './admit-viewer';
import { Audience } from './audience';
import { HearPushes } from './hear-pushes';

export const audience: Feature = { providers: [AdmitViewer, Audience, HearPushes] };
