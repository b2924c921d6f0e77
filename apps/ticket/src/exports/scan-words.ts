import type { Words } from '@frontrow/contracts';
import type { LoggedScan } from '@frontrow/contracts/ticket';

export const methodNames: Record<LoggedScan['method'], Words> = {
  code: { zh: '二维码', en: 'Code' },
  paper: { zh: '纸质票', en: 'Paper' },
  document: { zh: '证件', en: 'Document' },
  both: { zh: '二维码和证件', en: 'Code and document' },
  supervisor: { zh: '主管操作', en: 'Supervisor' },
};

export const conflictNames: Record<NonNullable<LoggedScan['conflict']>, Words> = {
  double_entry: { zh: '重复入场', en: 'Double entry' },
  void_admitted: { zh: '已作废的票被放行', en: 'A void ticket was let in' },
};
