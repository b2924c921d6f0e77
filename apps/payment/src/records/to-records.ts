import type { PaymentRecord, RefundRecord } from '@frontrow/contracts/payment';
import { attemptNoOf, refundNoOf } from '../channels/merchant-numbers';
import type { Payment } from '../payments/payment.entity';
import type { Refund } from '../refunds/refund.entity';

export function toPaymentRecord(payment: Payment): PaymentRecord {
  return {
    ...payment,
    attemptNo: attemptNoOf(payment.id),
    lines: payment.paidLines ?? [],
    createdAt: payment.createdAt.toISOString(),
    expiresAt: payment.expiresAt.toISOString(),
    paidAt: payment.paidAt?.toISOString() ?? null,
  };
}

export function toRefundRecord(refund: Refund): RefundRecord {
  return {
    ...refund,
    refundNo: refundNoOf(refund),
    lines: refund.refundedLines,
    createdAt: refund.createdAt.toISOString(),
    refundedAt: refund.refundedAt?.toISOString() ?? null,
  };
}
