import { defineMessages, type Schemas } from '@frontrow/web';

export const t = defineMessages({
  devices: { zh: '检票设备', en: 'Gate devices' },
  devicesHint: {
    zh: '配对后的手机、扫码枪或闸机只能检票。有检票权限的员工也可以直接登录检票页。',
    en: 'A paired phone or turnstile can scan tickets and nothing else. Gate staff can also sign in to the scanner.',
  },
  openScanner: { zh: '打开检票页', en: 'Open the scanner' },
  addDevice: { zh: '添加设备', en: 'Add a device' },
  noDevices: { zh: '还没有配对的设备。', en: 'No device is paired yet.' },
  nameExample: { zh: '如：东门 1 号', en: 'Such as East gate 1' },
  state: { zh: '状态', en: 'State' },
  seenAt: { zh: '最近联网', en: 'Last heard from' },
  waiting: { zh: '等待配对', en: 'Waiting to pair' },
  expired: { zh: '配对码已过期', en: 'Code expired' },
  paired: { zh: '已配对', en: 'Paired' },
  revoked: { zh: '已停用', en: 'Revoked' },
  revoke: { zh: '停用', en: 'Revoke' },
  revokeTitle: { zh: '停用“{name}”？', en: 'Revoke {name}?' },
  revokeMessage: {
    zh: '该设备会立即无法联网检票，并在下次联网时清除票据数据。未上传的记录需重新配对后才能上传。',
    en: 'It is shut out at once, and drops its tickets when it next connects. Scans that it has not sent wait until it is paired again.',
  },
  pairTitle: { zh: '配对设备', en: 'Pair the device' },
  pairHint: {
    zh: '用设备的相机扫描，或在 {address} 输入配对码。仅可使用一次，{time} 前有效。',
    en: "Scan this with the device's camera, or type the code at {address}. It works once, until {time}.",
  },
  pairingCode: { zh: '配对码', en: 'Pairing code' },

  inside: { zh: '在场', en: 'Inside' },
  exited: { zh: '已离场', en: 'Left' },
  expected: { zh: '未入场', en: 'Still to come' },
  conflicts: { zh: '离线冲突', en: 'Offline conflicts' },
  byGate: { zh: '各入口在场人数', en: 'Inside, by gate' },
  anyGate: { zh: '不限入口', en: 'Any gate' },
  allScans: { zh: '全部记录', en: 'All scans' },
  noScans: { zh: '还没有检票记录。', en: 'Nothing has been scanned yet.' },
  noConflicts: {
    zh: '没有冲突。离线设备联网后，冲突会显示在这里。',
    en: 'No conflicts. They show here when an offline device syncs.',
  },
  time: { zh: '时间', en: 'Time' },
  outcome: { zh: '结果', en: 'Verdict' },
  ticket: { zh: '门票', en: 'Ticket' },
  where: { zh: '入口与设备', en: 'Gate and scanner' },
  method: { zh: '方式', en: 'Shown' },
  offline: { zh: '离线', en: 'offline' },
  double_entry: { zh: '重复入场：{time} 已从“{gate}”入场', en: 'Double entry: first in at {time} ({gate})' },
  void_admitted: { zh: '已作废的票被放行', en: 'A void ticket was let in' },
  undo: { zh: '撤销', en: 'Undo' },
  undoMessage: {
    zh: '门票将恢复到这次通行之前的状态。',
    en: 'The ticket goes back to how it stood before this passage.',
  },
  override: { zh: '放行', en: 'Admit anyway' },
  overrideMessage: {
    zh: '门票将记为已入场，并记录你的姓名和原因。',
    en: 'The ticket counts as inside. Your name and reason are recorded.',
  },

  printTitle: { zh: '打印门票', en: 'Print tickets' },
  printHint: {
    zh: '纸质票的二维码不会变化，请妥善保管。每张票只能入场一人。',
    en: 'The code on paper never changes, so keep it safe. Each ticket admits one person.',
  },
  print: { zh: '打印', en: 'Print' },
  nothingToPrint: {
    zh: '没有可打印的门票：尚未出票，或已作废。',
    en: 'Nothing to print: these tickets are void, or not issued yet.',
  },
  doors: { zh: '{time} 开始入场', en: 'Doors open {time}' },
  entrance: { zh: '入口：{gate}', en: 'Entrance: {gate}' },
  entryCode: { zh: '入场二维码', en: 'Entry code' },
  makeLink: { zh: '改用链接发送', en: 'Send a link instead' },
  link: { zh: '门票链接', en: "The ticket's link" },
  revokeLink: { zh: '撤回链接', en: 'Revoke the link' },
});

export const methodText = defineMessages<Schemas['LoggedScan']['method']>({
  code: { zh: '二维码', en: 'Code' },
  paper: { zh: '纸质票', en: 'Paper' },
  document: { zh: '证件', en: 'Document' },
  both: { zh: '二维码和证件', en: 'Code and document' },
  supervisor: { zh: '主管操作', en: 'Supervisor' },
});
