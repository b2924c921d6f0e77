import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  checking: { zh: '正在进行安全验证，无需操作', en: 'A quick security check. Nothing to do.' },
});

const blocked = (zh: string, en: string): { zh: string; en: string } => ({
  zh: `因${zh}，主办方已暂停你的购票资格至 {until}。已购门票不受影响。如有误判，请联系主办方。`,
  en: `The organiser has stopped you buying until {until}, for ${en}. Your tickets stay valid. If this is a mistake, contact the organiser.`,
});

defineRefusals({
  CHALLENGE_NEEDED: { zh: '安全验证未完成，请重试。', en: 'The security check did not finish. Please try again.' },
  BLOCKED_FOR_AUTOMATION: blocked('使用自动化工具', 'using automated tools'),
  BLOCKED_FOR_RESALE: blocked('转售门票', 'reselling tickets'),
  BLOCKED_FOR_ABUSE: blocked('违反购票须知', 'breaking the terms'),
  COOLING_OFF: {
    zh: '你多次占座但未付款，{until} 后可以再次选座。',
    en: 'You have held seats several times without paying. You can choose seats again from {until}.',
  },
  TOO_MANY_SALES: {
    zh: '你在短时间内参与了太多场销售，请在 {until} 后再试。',
    en: 'You have entered too many sales in a short time. Try again from {until}.',
  },
  TOO_MANY_SIGN_UPS: {
    zh: '这台设备注册的账号过多。请登录已有账号，或在 {until} 后再试。',
    en: 'This device has made too many accounts. Sign in to one of them, or try again from {until}.',
  },
  TOO_MANY_MADE_UP_IDS: {
    zh: '访问了太多不存在的页面，请 {seconds} 秒后再试。',
    en: 'Too many requests for pages that do not exist. Wait {seconds} s and try again.',
  },
  ADDRESS_BUSY: {
    zh: '当前网络的请求过多。请切换网络，或在 {until} 后再试。',
    en: 'Too many requests come from your network. Switch to another, or try again from {until}.',
  },
  PERSON_NOT_VERIFIED: {
    zh: '姓名与身份证号不一致，请对照证件核对。',
    en: 'The name and number do not match the national register. Check both against the card.',
  },
  TOO_MANY_VERIFICATIONS: {
    zh: '今天的实名核验次数已用完，请在 {until} 后再试。',
    en: 'You have tried too many documents today. Try again from {until}.',
  },
  VERIFICATION_AWAY: {
    zh: '实名核验服务暂时不可用，请一分钟后再试。',
    en: 'Documents cannot be checked just now. Try again in a minute.',
  },
});
