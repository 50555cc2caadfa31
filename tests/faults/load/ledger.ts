/** A request that has no answer by then is recorded as having none. */
const GIVE_UP_MS = 20_000;

export const NO_ANSWER = 'no answer';

/** What the marketplace has acknowledged, and how it answered each request. */
export class Ledger {
  actions = [];
  requests = [];

  acknowledge(kind, facts) {
    this.actions.push({ kind, at: Date.now(), ...facts });
  }

  acknowledgedBefore(time) {
    return this.actions.filter(({ at }) => at < time);
  }

  /** Makes a client record its requests here. One that gets no answer no longer throws. */
  watch(client) {
    const send = client.request.bind(client);
    client.request = async (method, path, ...rest) => {
      const [at, silence] = [Date.now(), { status: NO_ANSWER }];
      let timer;
      const answer = await Promise.race([
        send(method, path, ...rest).catch(({ cause }) => ({ ...silence, error: cause })),
        new Promise((resolve) => (timer = setTimeout(resolve, GIVE_UP_MS, silence))),
      ]);
      clearTimeout(timer);
      const { status, error, headers } = answer;
      const request = { call: `${method} ${path.split('?')[0]}`, at, ms: Date.now() - at, status };
      const why = { code: error?.code, requestId: headers?.get('x-request-id') };
      this.requests.push(isSuccess(answer) ? request : { ...request, ...why });
      return answer;
    };
    return client;
  }
}

export const isSuccess = ({ status }) => status >= 200 && status < 300;

/** Ends a round of work. The ledger already has the request that failed. */
export class Interrupted extends Error {}

export async function acknowledged(call) {
  const answer = await call;
  if (!isSuccess(answer)) throw new Interrupted();
  return answer.data;
}
