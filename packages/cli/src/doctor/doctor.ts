import { StartupError, log, waitAtMost } from '@forecourt/platform/core';
import { deploymentEnvironment } from '../deployment';
import { loadFromService } from '../processes';
import { reasonOf } from '../error-text';
import { checkMail } from './mail';
import { checkMongo } from './mongodb';
import { checkRedis } from './redis';
import { checkStorage } from './storage';
import { withoutSecrets } from './without-secrets';

/** Returns what it found, or throws a `StartupError` that says how to mend it. */
type Check = (environment: NodeJS.ProcessEnv) => Promise<string>;

/** Beyond each client's own limit for connecting, whose failure says more. */
const WITHIN_MS = 8000;

/** Prints one line for each part, and returns whether all are well. */
export async function doctor(environment = deploymentEnvironment()): Promise<boolean> {
  log.level = 'silent';
  const { checkStripe } = await loadFromService<{ checkStripe: Check }>(
    'subscriptions',
    'stripe-check',
  );
  const parts: [name: string, check: Check, address: string][] = [
    ['MongoDB', checkMongo, 'MONGO_URL'],
    ['Redis', checkRedis, 'REDIS_URL'],
    ['Mail', checkMail, 'SMTP_URL'],
    ['Storage', checkStorage, environment.S3_BUCKET ? 'S3_ENDPOINT' : 'UPLOADS_DIR'],
    ['Stripe', checkStripe, 'api.stripe.com'],
  ];
  const findings = await Promise.all(
    parts.map(async ([name, check, address]) => ({
      name,
      ...(await runCheck(check(environment), address)),
    })),
  );
  for (const { name, isOk, message } of findings) {
    const verdict = isOk ? 'ok  ' : 'FAIL';
    console.log(`${verdict}  ${name.padEnd(7)}  ${withoutSecrets(message, environment)}`);
  }
  return findings.every(({ isOk }) => isOk);
}

async function runCheck(checking: Promise<string>, address: string) {
  const timeOut = (): never => {
    throw new StartupError(
      `No answer within ${WITHIN_MS / 1000} s. See that this machine can reach ${address}.`,
    );
  };
  try {
    return { isOk: true, message: await waitAtMost(WITHIN_MS, checking, timeOut) };
  } catch (error) {
    const message = error instanceof StartupError ? error.message : `${reasonOf(error)}.`;
    return { isOk: false, message };
  }
}
