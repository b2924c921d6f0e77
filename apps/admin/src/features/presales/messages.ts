import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  hint: {
    zh: '优先购在公开发售（{time}）之前依次进行，面向会员或持预售码的观众。',
    en: 'Presales run one after another before the public opening ({time}), for members or fans with a code.',
  },
  none: { zh: '还没有优先购。', en: 'This sale has no presales.' },
  add: { zh: '添加优先购', en: 'Add a presale' },
  edit: { zh: '编辑优先购', en: 'Edit the presale' },
  remove: { zh: '删除', en: 'Delete' },
  removeTitle: { zh: '删除这轮优先购？', en: 'Delete this presale?' },
  removeMessage: {
    zh: '它的预售码和排队号将失效，已售门票不受影响。',
    en: 'Its codes and its queue stop working. Tickets already sold stay valid.',
  },
  opensAt: { zh: '开始时间', en: 'Opens' },
  closesAt: { zh: '结束时间', en: 'Closes' },
  closesTooSoon: { zh: '结束时间必须晚于开始时间', en: 'The presale must close after it opens' },
  closesTooLate: { zh: '必须在公开发售前结束', en: 'The presale must close by the public opening' },
  overlaps: { zh: '与另一轮优先购时间重叠', en: 'This overlaps another presale' },
  level: { zh: '可购买的最低会员等级', en: 'Lowest membership level that may buy' },
  codeOnly: { zh: '仅凭预售码', en: 'Code only' },
  levelAndAbove: { zh: '{level}会员及以上', en: '{level} members and above' },
  byCode: { zh: '凭预售码可购买', en: 'Fans with a code may buy' },
  publishFirst: { zh: '发布这次开售后即可生成预售码。', en: 'Codes can be made once the sale is published.' },
  singleUse: {
    zh: '一次性预售码：共 {count} 个，已使用 {used} 个',
    en: 'Single-use codes: {count}, of which {used} used',
  },
  generate: { zh: '生成预售码', en: 'Generate codes' },
  howMany: { zh: '数量', en: 'How many' },
  download: { zh: '导出 CSV', en: 'Export CSV' },
  addShared: { zh: '添加通用码', en: 'Add a shared code' },
  sharedCode: { zh: '通用码', en: 'Shared code' },
  codeFormat: { zh: '请输入 6 至 24 位字母或数字', en: 'Use 6 to 24 letters or digits' },
  mostUses: { zh: '最多可供多少个账号使用', en: 'Accounts that may use it' },
  uses: { zh: '已使用 {uses} / {most}', en: '{uses} of {most} used' },
  withdraw: { zh: '撤回', en: 'Withdraw' },
  withdrawTitle: { zh: '撤回 {code}？', en: 'Withdraw {code}?' },
  withdrawMessage: { zh: '已使用该码的观众仍保留资格。', en: 'Fans who have already used it stay eligible.' },
});

defineRefusals({
  PRESALE_CODE_EXISTS: { zh: '这轮优先购已有这个预售码。', en: 'This presale already has that code.' },
});
