import { stored } from '@frontrow/web';

// Where this device stands. It outlives a reload, which must not turn an exit into an entrance.
export const chosenGate = stored<string>('gate');
export const chosenDirection = stored<'in' | 'out'>('direction');
