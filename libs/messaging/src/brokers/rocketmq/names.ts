import { topics, type AppName, type TopicName } from '@frontrow/contracts';

const types = { plain: 'NORMAL', transactional: 'TRANSACTION', ordered: 'FIFO' } as const;

export interface RocketmqDeclaration {
  topics: { name: string; type: (typeof types)[keyof typeof types] }[];
  groups: { name: string; ordered: boolean }[];
}

export function rocketmqTopic(namespace: string, topic: TopicName): string {
  return `${namespace}_${topic}`;
}

/** A group for each topic, because RocketMQ makes a whole group ordered or not. */
export function rocketmqGroup(namespace: string, topic: TopicName, consumer: AppName): string {
  return `${namespace}_${topic}_to_${consumer}`;
}

/** What must exist in RocketMQ for the installations with these namespaces. */
export function rocketmqDeclaration(...namespaces: string[]): RocketmqDeclaration {
  const declaration: RocketmqDeclaration = { topics: [], groups: [] };
  for (const namespace of namespaces) {
    for (const topic of Object.keys(topics) as TopicName[]) {
      const { delivery, consumers } = topics[topic];
      declaration.topics.push({ name: rocketmqTopic(namespace, topic), type: types[delivery] });
      for (const consumer of consumers) {
        declaration.groups.push({ name: rocketmqGroup(namespace, topic, consumer), ordered: delivery === 'ordered' });
      }
    }
  }
  return declaration;
}
