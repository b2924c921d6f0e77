import type { Page, Refusal } from '@frontrow/contracts';
import { listScans, readAttendance, type Attendance, type LoggedScan } from '@frontrow/contracts/ticket';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { CountAttendance } from './count-attendance';
import { ScanLog } from './scan-log';

@Controller()
export class AttendanceController {
  constructor(
    private readonly attendance: CountAttendance,
    private readonly log: ScanLog,
  ) {}

  @Serve(readAttendance)
  read({ params }: Call<typeof readAttendance>): Promise<Attendance | Refusal> {
    return this.attendance.read(params.showId);
  }

  @Serve(listScans)
  list({ params, query }: Call<typeof listScans>): Promise<Page<LoggedScan> | Refusal> {
    return this.log.list(params.showId, query);
  }
}
