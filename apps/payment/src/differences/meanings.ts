import type { Words } from '@frontrow/contracts';
import { findingKinds, type FindingKind } from '@frontrow/promises';

const inStatements = {
  missing_here: { zh: '账单上有，我方没有记录', en: 'In the statement, but not in our records' },
  missing_there: { zh: '我方有记录，账单上没有', en: 'In our records, but not in the statement' },
  amount_differs: { zh: '金额不符', en: 'The amounts differ' },
  repeated: { zh: '账单重复列出', en: 'Listed more than once' },
};

const breachesInChinese: Record<FindingKind, string> = {
  seat_with_two_owners: '一个座位有两个归属',
  seat_without_owner: '已锁定或已售的座位没有归属',
  ticket_without_seat: '有效票的座位未登记为售出',
  hold_without_seat: '锁座记录与座位状态不符',
  capacity_differs: '场次的座位数与座位图不符',
  document_used_twice: '同一证件在一个场次有两个座位',
  cap_passed: '账号的座位数超过限购',
  captured_but_unpaid: '已收款，但订单未支付',
  extra_capture_kept: '重复支付尚未退款',
  paid_without_tickets: '已支付，但尚未出票',
  ticket_missing: '已出票的订单行没有票',
  void_without_refund: '已作废的票没有退款',
  refund_not_recorded: '退款尚未送达支付服务',
  on_time_not_served: '按时支付的订单未能出票',
  ticket_without_payment: '有效票未付款或已退款',
  ticket_without_line: '场次有不属于任何订单的有效票',
  amounts_differ: '订单的总额、明细、收款或退款不一致',
  line_over_refunded: '单张票的退款超过实付',
  capture_over_refunded: '退款超过收款',
  issued_twice: '一个订单行有两张有效票',
  capture_counted_twice: '订单的款项重复入账',
  hold_overdue: '锁座超时未释放',
  admitted_twice: '一张票放行了两个人',
};

export type DifferenceKind = keyof typeof inStatements | FindingKind;

export function meaningOf(kind: DifferenceKind): Words {
  const isBreach = (name: string): name is FindingKind => name in findingKinds;
  return isBreach(kind) ? { zh: breachesInChinese[kind], en: findingKinds[kind].meaning } : inStatements[kind];
}
