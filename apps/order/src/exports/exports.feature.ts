import type { Feature } from '@frontrow/service';
import { AttendeeExport, UnmaskedAttendeeExport } from './attendee-export';
import { OrderExport } from './order-export';
import { ShowExportsController } from './show-exports.controller';

export const showExports: Feature = {
  controllers: [ShowExportsController],
  providers: [AttendeeExport, OrderExport, UnmaskedAttendeeExport],
};
