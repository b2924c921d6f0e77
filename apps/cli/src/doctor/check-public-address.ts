import { Refusal } from '@frontrow/contracts';
import { readSite } from '@frontrow/contracts/user';
import { Client } from '@frontrow/service';
import type { Configuration } from '../configuration/configuration';
import { causeOf } from '../process/exit';
import { failed, isLoopback, ok, PROBE_DEADLINE_MS, warning, type Verdict } from './verdict';

export async function checkPublicAddress({ publicUrl, trustedProxies }: Configuration): Promise<Verdict> {
  if (!publicUrl) return failed('Set publicUrl, to which fans return and channels send their callbacks.');
  const isLocal = isLoopback(publicUrl);
  if (!isLocal && !publicUrl.startsWith('https:')) return failed("The channels and the gate's camera need HTTPS.");

  const site = await new Client(publicUrl).call(readSite, { deadlineMs: PROBE_DEADLINE_MS }).catch(whyNot);
  if (typeof site === 'string' || site instanceof Refusal) {
    return failed(`Frontrow does not answer at ${publicUrl}: ${typeof site === 'string' ? site : site.code}`);
  }
  if (isLocal) return warning(`${publicUrl} answers, but only to this machine.`);
  if (trustedProxies.length === 0) return failed('Set trustedProxies, or all fans share the limits of one address.');
  if (!site.icpNumber) return warning(`${publicUrl} shows no ICP number, which a site in mainland China must.`);
  return ok(`${publicUrl} answers, with a valid certificate.`);
}

function whyNot(error: unknown): string {
  return error instanceof SyntaxError ? 'a proxy or another site sent a page. Is Frontrow running?' : causeOf(error);
}
