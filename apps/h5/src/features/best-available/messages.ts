import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  title: { zh: '快速选座', en: 'Best available' },
  size: { zh: '张数', en: 'Tickets' },
  where: { zh: '票档', en: 'Tier' },
  zone: { zh: '{team} 应援区', en: '{team} supporters' },
  find: { zh: '帮我选最佳座位', en: 'Get the best seats' },
  splitQuestion: {
    zh: '这里已没有 {count} 个连座。可以分开坐吗？我们会尽量安排得近一些，下单前可以查看座位。',
    en: 'There are no {count} seats together here. Would you sit apart? We keep you as close as we can, and you see the seats before you order.',
  },
  split: { zh: '可以分开坐', en: 'Sit apart' },
  wait: { zh: '加入候补', en: 'Join the waiting list' },
});

defineRefusals({
  NOT_ENOUGH_SEATS: {
    zh: '这里的余票不足，请换个票档或减少张数。',
    en: 'Not enough seats are left here. Try another tier, or fewer.',
  },
});
