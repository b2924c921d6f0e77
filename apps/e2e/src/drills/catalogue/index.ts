export { showCancelled } from './cancel-show';
export { kills } from './kills';
export { lockHolderFrozen } from './lock-holder-frozen';
export { callbacksLost, messagesShuffled } from './messages';
export { producerFaults } from './producers';
export { rollingRestart } from './rolling-restart';
export { brokerStopped, brokerWiped, mysqlFrozen, mysqlKilled, redisEmptied, redisStopped } from './servers';
export { sameScore } from './same-score';
