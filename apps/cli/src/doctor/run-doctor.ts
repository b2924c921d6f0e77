import { visitBox, type Visit } from '../box/visit-box';
import type { DataOption, JsonOption } from '../commands/options';
import type { Configuration } from '../configuration/configuration';
import { openChannels } from '../configuration/open-channels';
import { readConfiguration } from '../configuration/read-configuration';
import { causeOf } from '../process/exit';
import { checkClock } from './check-clock';
import { checkChannel, checkSms } from './check-outside-services';
import { checkPublicAddress } from './check-public-address';
import { checkDurability, checkKeys } from './check-storage';
import { failed, type Verdict } from './verdict';

type Checked = Verdict & { name: string };

export async function runDoctor({ data, json }: DataOption & JsonOption): Promise<void> {
  const configuration = readConfiguration(data);
  openChannels(configuration);
  const checks = await visitBox(data, (visit) => examine(visit, configuration));
  const lines = checks.map(({ name, status, detail }) => status.padEnd(9) + name.padEnd(16) + detail);
  console.log(json ? JSON.stringify({ checks }) : lines.join('\n'));
  const failures = checks.filter(({ status }) => status === 'failed').map(({ name }) => name);
  if (failures.length > 0) throw new Error(`Not ready for a sale: ${failures.join(', ')}`);
}

function examine(visit: Visit, configuration: Configuration): Promise<Checked[]> {
  const checks: Record<string, () => Verdict | Promise<Verdict>> = {
    keys: () => checkKeys(visit),
    durability: () => checkDurability(visit),
    clock: () => checkClock(visit.installation),
    'public address': () => checkPublicAddress(configuration),
    alipay: () => checkChannel(visit, 'alipay'),
    wechatPay: () => checkChannel(visit, 'wechat'),
    sms: () => checkSms(visit),
  };
  return Promise.all(
    Object.entries(checks).map(async ([name, check]) => {
      try {
        return { name, ...(await check()) };
      } catch (error) {
        return { name, ...failed(causeOf(error)) };
      }
    }),
  );
}
