import type { Feature } from '@frontrow/service';
import { PaymentChannels } from '../channels/payment-channels';
import { AskChannel } from './ask-channel';
import { FollowAttempts } from './follow-attempts';
import { Payment } from './payment.entity';
import { PaymentsController } from './payments.controller';
import { paymentTables } from './payments.migration';
import { RecordAttempt } from './record-attempt';
import { RecordCapture } from './record-capture';
import { SettleOrder } from './settle-order';
import { StartAttempt } from './start-attempt';
import { TakeCallback } from './take-callback';

export const payments: Feature = {
  controllers: [PaymentsController],
  providers: [
    AskChannel,
    FollowAttempts,
    PaymentChannels,
    RecordAttempt,
    RecordCapture,
    SettleOrder,
    StartAttempt,
    TakeCallback,
  ],
  entities: [Payment],
  migrations: [paymentTables],
};
