import { unescape } from 'node:querystring';

const SECRET_NAME = /SECRET|_KEY|TOKEN/;
const PASSWORD_IN_URL = /^\w+(?:\+srv)?:\/\/[^:]*:(.+)@/;

/** Anything shorter would match ordinary words. */
const SHORTEST = 6;

/** A client or a server may quote what it was given, and this output gets pasted into tickets. */
export function withoutSecrets(text: string, environment: NodeJS.ProcessEnv): string {
  return Object.entries(environment)
    .map(([name, value = '']) =>
      SECRET_NAME.test(name) ? value : (PASSWORD_IN_URL.exec(value)?.[1] ?? ''),
    )
    .flatMap((secret) => [secret, unescape(secret)])
    .filter((secret) => secret.length >= SHORTEST)
    .reduce((hidden, secret) => hidden.replaceAll(secret, '***'), text);
}
