import {
  INTERNAL_ROUTES,
  type ErrorBody,
  type EventName,
  type Events,
  type InternalCallName,
  type InternalCalls,
  type ServiceName,
} from '@forecourt/contracts';
import { request } from 'undici';
import { AppError, unavailable } from './app-error';
import {
  DEADLINE_HEADER,
  REQUEST_ID_HEADER,
  currentRequestId,
  timeLeftMs,
} from './request-context';

/** Refusals that are the user's to see, unlike a bad credential or a fault. */
const isForTheUser = (status: number, code: string) =>
  [400, 404, 409].includes(status) || (status === 403 && code !== 'forbidden');

/** Calls other services on their internal port, within the current deadline. */
export class InternalClient {
  constructor(
    private readonly urls: Record<ServiceName, string>,
    private readonly token: string,
  ) {}

  async call<Name extends InternalCallName>(
    name: Name,
    input: InternalCalls[Name]['input'],
  ): Promise<InternalCalls[Name]['output']> {
    const output = await this.post(INTERNAL_ROUTES[name].to, `/calls/${name}`, input);
    return output as InternalCalls[Name]['output'];
  }

  async notify<Name extends EventName>(to: ServiceName, name: Name, event: Events[Name]) {
    await this.post(to, `/events/${name}`, event);
  }

  private async post(to: ServiceName, path: string, input: unknown): Promise<unknown> {
    const failed = (cause: unknown) =>
      Object.assign(unavailable(), { cause: new Error(`${to}${path} failed`, { cause }) });

    const { status, body } = await this.exchange(this.urls[to] + path, input).catch(
      (error: unknown) => {
        throw failed(error);
      },
    );
    if (status === 200) return (body as { output?: unknown }).output;

    const { code, message, errors } = body as ErrorBody;
    if (isForTheUser(status, code)) throw new AppError(status, code, message, errors);
    throw failed(new Error(`${status} ${message}`));
  }

  private async exchange(url: string, input: unknown) {
    const response = await request(url, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${this.token}`,
        'content-type': 'application/json',
        [REQUEST_ID_HEADER]: currentRequestId(),
        [DEADLINE_HEADER]: String(Date.now() + timeLeftMs()),
      },
      body: JSON.stringify({ input }),
      signal: AbortSignal.timeout(timeLeftMs()),
    });
    return { status: response.statusCode, body: await response.body.json() };
  }
}
