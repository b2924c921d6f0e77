// Not in index.ts: the scanner and the console say these, and fans need not download them.
import type { Schemas } from '../api/api-error';
import { defineMessages } from './messages';
import { defineRefusals } from './refusals';

export const verdictText = defineMessages<Schemas['LoggedScan']['outcome']>({
  admitted: { zh: '已放行', en: 'Admitted' },
  exited: { zh: '已离场', en: 'Checked out' },
  undone: { zh: '已撤销', en: 'Undone' },
  already_used: { zh: '已使用', en: 'Already used' },
  void: { zh: '已作废', en: 'Void' },
  link_revoked: { zh: '分享已撤回', en: 'Link revoked' },
  wrong_show: { zh: '场次不符', en: 'Wrong show' },
  wrong_gate: { zh: '入口不符', en: 'Wrong gate' },
  stale_code: { zh: '过期截图', en: 'Old screenshot' },
  invalid: { zh: '无效二维码', en: 'Not a ticket' },
  no_ticket: { zh: '未找到门票', en: 'No ticket found' },
  needs_code: { zh: '需出示门票', en: 'Ticket needed' },
  needs_document: { zh: '需出示证件', en: 'Document needed' },
  document_mismatch: { zh: '证件不符', en: 'Wrong document' },
  needs_network: { zh: '需联网核验', en: 'Network needed' },
  doors_not_open: { zh: '尚未开始入场', en: 'Doors not open' },
  doors_closed: { zh: '入场已结束', en: 'Doors closed' },
  not_inside: { zh: '没有入场记录', en: 'Not inside' },
  no_reentry: { zh: '不可再次入场', en: 'No re-entry' },
});

defineRefusals({
  TICKET_IS_VOID: { zh: '这张票已作废。', en: 'This ticket is void.' },
  NOTHING_TO_UNDO: { zh: '这张票没有通行记录。', en: 'This ticket has not passed a gate.' },
});
