export { availability } from './availability';
export { contested } from './contested';
export { holds } from './holds';
export { purchase } from './purchase';
export { queue } from './queue';
export { reconcile } from './reconcile';
export { scan } from './scan';
export { overload } from './overload';
export { fanout, fanoutBurst, socketMemory, sockets } from './fanout';
