import { rocketmqDeclaration } from '@frontrow/messaging/brokers/rocketmq/names';
import { readConfiguration } from '../configuration/read-configuration';

/** A shell script for a machine that has RocketMQ's tools and NAMESRV_ADDR. Running it again changes nothing. */
export function mqadminCommands(dataDir: string, clusterName: string): string[] {
  if (!/^[\w.-]+$/.test(clusterName)) throw new Error('A cluster name has only letters, digits, ".", "_" and "-"');
  const { topics, groups } = rocketmqDeclaration(readConfiguration(dataDir).namespace);
  return [
    // Without it, mqadmin asks a host on the internet for a name server.
    ': "${NAMESRV_ADDR:?must name your name server}"',
    ...topics.map(({ name, type }) => `mqadmin updateTopic -c ${clusterName} -t ${name} -a +message.type=${type}`),
    ...groups.map(({ name, ordered }) => `mqadmin updateSubGroup -c ${clusterName} -g ${name} -o ${ordered}`),
  ];
}
