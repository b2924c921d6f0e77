import type { Words } from '@frontrow/contracts';
import type { Order } from '@frontrow/contracts/order';

export const headings = {
  order: { zh: '订单号', en: 'Order' },
  source: { zh: '来源', en: 'Source' },
};

export const statusNames: Record<Order['status'], Words> = {
  pending: { zh: '待支付', en: 'Awaiting payment' },
  paid: { zh: '出票中', en: 'Issuing' },
  issued: { zh: '已出票', en: 'Issued' },
  unfulfilled: { zh: '未能出票', en: 'Not issued' },
  refunded: { zh: '已退票', en: 'Refunded' },
  expired: { zh: '已过期', en: 'Expired' },
  cancelled: { zh: '已取消', en: 'Cancelled' },
};

export const sourceNames: Record<Order['source'], Words> = {
  site: { zh: '本站', en: 'Site' },
  comp: { zh: '赠票', en: 'Comp' },
  outside: { zh: '外部销售', en: 'Outside sale' },
};
