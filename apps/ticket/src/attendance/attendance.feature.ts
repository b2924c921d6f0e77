import type { Feature } from '@frontrow/service';
import { AttendanceController } from './attendance.controller';
import { CountAttendance } from './count-attendance';
import { ScanLog } from './scan-log';

export const attendance: Feature = { controllers: [AttendanceController], providers: [CountAttendance, ScanLog] };
