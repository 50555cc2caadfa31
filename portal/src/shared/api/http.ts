import { isApiV1, TEXTS, type Envelope, type ErrorBody } from '@forecourt/contracts';
import { ApiError, hasCode, NO_ANSWER } from './api-error';
import type { Session, SessionStore } from './session-store';

const TIMEOUT_MS = 20_000;
const UPLOAD_TIMEOUT_MS = 5 * 60_000;

const UNREADABLE: ErrorBody = {
  code: 'unreadable_answer',
  message: 'The server is not answering properly. Try again in a moment.',
};

interface Result<Data> {
  status: number;
  headers: Headers;
  data: Data;
}

/** A `FormData` goes as multipart, and any other body as JSON. */
type Send = <Data>(url: string, body?: unknown) => Promise<Data>;

export interface Http {
  request: <Data>(method: string, url: string, body?: unknown) => Promise<Result<Data>>;
  get: <Data>(url: string) => Promise<Data>;
  post: Send;
  put: Send;
  patch: Send;
  delete: Send;
}

/**
 * Calls both kinds of route: envelopes are unwrapped, and every failure is an `ApiError`. Without a
 * session it sends no token, and a 401 ends nothing.
 * @param askForPassword Returns whether it was given, and the call is then made again.
 */
export function createHttp<Saved extends Session>(
  session?: SessionStore<Saved>,
  askForPassword?: () => Promise<boolean>,
): Http {
  async function request<Data>(method: string, url: string, body?: unknown): Promise<Result<Data>> {
    const token = session?.get()?.token;
    const headers = new Headers();
    if (token) headers.set('Authorization', `Bearer ${token}`);
    const isForm = body instanceof FormData;
    if (body !== undefined && !isForm) headers.set('Content-Type', 'application/json');

    const { response, text } = await send(url, {
      method,
      headers,
      body: isForm ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(isForm ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS),
    });
    // A late refusal of an old token must not end the session that replaced it.
    if (response.status === 401 && token && token === session.get()?.token) session.set(null);

    try {
      const data = readBody(url, response.status, text) as Data;
      return { status: response.status, headers: response.headers, data };
    } catch (error) {
      if (!hasCode(error, 'password_required') || !(await askForPassword?.())) throw error;
      return request(method, url, body);
    }
  }

  const sender =
    (method: string): Send =>
    async <Data>(url: string, body?: unknown) =>
      (await request<Data>(method, url, body)).data;

  return {
    request,
    get: sender('GET'),
    post: sender('POST'),
    put: sender('PUT'),
    patch: sender('PATCH'),
    delete: sender('DELETE'),
  };
}

async function send(url: string, init: RequestInit) {
  try {
    const response = await fetch(url, init);
    return { response, text: await response.text() };
  } catch {
    throw new ApiError(NO_ANSWER, { code: 'network', message: TEXTS.network });
  }
}

export function readBody(url: string, status: number, text: string): unknown {
  const ok = status < 300;
  if (ok && text === '') return null;

  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw new ApiError(status, UNREADABLE);
  }

  const { data, error } = isApiV1(url)
    ? { data: body, error: body as ErrorBody | null }
    : (body as Envelope<unknown>);
  if (!ok) throw new ApiError(status, error?.message ? error : UNREADABLE);
  return data;
}

/** A path whose interpolated values are escaped, since ids come from the address bar. */
export function path(
  parts: TemplateStringsArray,
  ...values: (string | number | boolean)[]
): string {
  return String.raw({ raw: parts }, ...values.map((value) => encodeURIComponent(value)));
}
