import type { Page } from '@frontrow/contracts';
import { fileAuditRecords, searchAuditLog, type AuditEntry } from '@frontrow/contracts/user';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { AuditLog } from './audit-log';

@Controller()
export class AuditLogController {
  constructor(private readonly log: AuditLog) {}

  @Serve(fileAuditRecords)
  file({ body }: Call<typeof fileAuditRecords>): Promise<undefined> {
    return this.log.file(body.records);
  }

  @Serve(searchAuditLog)
  search({ query }: Call<typeof searchAuditLog>): Promise<Page<AuditEntry>> {
    return this.log.search(query);
  }
}
