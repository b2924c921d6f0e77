import type { Feature } from '@frontrow/service';
import { ConfirmOrder } from './confirm-order';
import { ConfirmationController } from './confirmation.controller';
import { FollowIssue } from './follow-issue';
import { UnservedOrders } from './unserved-orders';

export const confirmation: Feature = {
  controllers: [ConfirmationController],
  providers: [ConfirmOrder, FollowIssue, UnservedOrders],
};
