import type { Feature } from '@frontrow/service';
import { ReportUnpaid } from './report-unpaid';

export const risk: Feature = { providers: [ReportUnpaid] };
