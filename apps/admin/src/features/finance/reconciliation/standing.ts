import type { Schemas } from '@frontrow/web';
import { t } from './messages';

export interface Standing {
  tone: 'success' | 'danger' | 'warning' | 'info';
  text: string;
}

export function isWorking(statement?: Schemas['StatementDay']): boolean {
  return !!statement?.dueAt && !statement.problem;
}

export function standingOf(statement?: Schemas['StatementDay']): Standing {
  if (!statement) return { tone: 'info', text: t('unread') };
  const { openDifferences: count, reconciledAt, problem } = statement;
  if (isWorking(statement)) return { tone: 'warning', text: t('working') };
  if (count > 0) return { tone: 'danger', text: t('differs', { count }) };
  if (reconciledAt) return { tone: 'success', text: t('matched') };
  return problem === 'NOT_READY' ? { tone: 'warning', text: t('waiting') } : { tone: 'danger', text: t('failed') };
}
