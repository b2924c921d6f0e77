import type { Schemas } from '@frontrow/web';

export type CompTerms = Omit<Schemas['NewComp'], 'guest'>;
