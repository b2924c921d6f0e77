// Not in index.ts: the scanner and the console say these, and fans need not download them.
import { outcomeNames } from '@frontrow/ticket-code/outcome-names';
import type { Schemas } from '../api/api-error';
import { defineMessages } from './messages';
import { defineRefusals } from './refusals';

export const verdictText = defineMessages<Schemas['LoggedScan']['outcome']>(outcomeNames);

defineRefusals({
  TICKET_IS_VOID: { zh: '这张票已作废。', en: 'This ticket is void.' },
  NOTHING_TO_UNDO: { zh: '这张票没有通行记录。', en: 'This ticket has not passed a gate.' },
});
