import { rocketmqDeclaration } from '@frontrow/messaging/brokers/rocketmq/names';
import { startRocketmq, type PrivateRocketmq, type RocketmqOptions } from '@frontrow/servers';

/** A private RocketMQ with the topics and groups of these installations. */
export async function startPrivateRocketmq(
  dir: string,
  namespaces: string[],
  brokerSettings?: RocketmqOptions['brokerSettings'],
): Promise<PrivateRocketmq & { url: string }> {
  const broker = await startRocketmq({ dir, ...rocketmqDeclaration(...namespaces), brokerSettings });
  return { ...broker, url: `rocketmq://${broker.endpoint}` };
}
