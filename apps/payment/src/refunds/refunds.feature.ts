import type { Feature } from '@frontrow/service';
import { RecordRefund } from './record-refund';
import { RecordRefundResult } from './record-refund-result';
import { Refund } from './refund.entity';
import { RefundsController } from './refunds.controller';
import { refundTables } from './refunds.migration';
import { SendRefunds } from './send-refunds';

export const refunds: Feature = {
  controllers: [RefundsController],
  providers: [RecordRefund, RecordRefundResult, SendRefunds],
  entities: [Refund],
  migrations: [refundTables],
};
