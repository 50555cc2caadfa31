import { Client } from './client';
import { PASSWORD } from './marketplace';

/** Makes a dealer's session one whose password was given an hour ago. */
export function ageLogin(system, { token }) {
  const { sid } = JSON.parse(Buffer.from(token.split('.')[1], 'base64url'));
  const passwordGivenAt = new Date(Date.now() - 3_600_000);
  return system.withDatabase('auth', (db) =>
    db.collection('sessions').updateOne({ _id: sid }, { $set: { passwordGivenAt } }),
  );
}

/** Uses up the wrong passwords that strangers may try on a login, from ten networks of their own. */
export async function guessFromEverywhere(gatewayUrl, email, path = undefined) {
  for (let network = 0; network < 10; network += 1) {
    const stranger = new Browser(gatewayUrl);
    await Promise.all(Array.from({ length: 10 }, () => stranger.logIn(email, 'a guess', path)));
  }
}

let networks = 0;

/** Someone behind a gateway that trusts one proxy, with a network and cookies of their own. */
export class Browser extends Client {
  cookies = {};

  constructor(url, address = `2001:db8:${(networks += 1)}::1`) {
    super(url);
    this.address = address;
  }

  async request(method, path, body) {
    const cookie = Object.values(this.cookies).join('; ');
    const headers = { 'x-forwarded-for': this.address, cookie };
    const answer = await super.request(method, path, body, headers);
    for (const [pair] of answer.headers.getSetCookie().map((line) => line.split(';')))
      this.cookies[pair.split('=')[0]] = pair;
    return answer;
  }

  async logIn(email, password = PASSWORD, path = '/business/auth/v2/login') {
    return (await this.post(path, { email, password })).status;
  }
}
