/** Calls the gateway as one caller. An answer has `status`, `headers`, `body` and `data`. */
export class Client {
  constructor(
    readonly url,
    readonly token = undefined,
  ) {}

  async request(method, path, body = undefined, headers = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(this.url + path, {
      method,
      headers: {
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: isJson && typeof body !== 'string' ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    const parsed = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
    // `data` and `error` read the same on both kinds of route.
    const inEnvelope = typeof parsed.success === 'boolean';
    return {
      status: response.status,
      headers: response.headers,
      body: parsed,
      data: inEnvelope ? parsed.data : parsed,
      error: inEnvelope ? parsed.error : parsed,
    };
  }

  get(path, query = undefined) {
    return this.request('GET', path + toQuery(query));
  }

  post(path, body = undefined) {
    return this.request('POST', path, body);
  }

  put(path, body) {
    return this.request('PUT', path, body);
  }

  patch(path, body) {
    return this.request('PATCH', path, body);
  }

  delete(path) {
    return this.request('DELETE', path);
  }
}

/** Objects and lists go as JSON, as ra-data-simple-rest sends them. */
export function toQuery(query) {
  if (!query) return '';
  const asText = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value));
  const pairs = Object.entries(query).map(([name, value]) => [name, asText(value)]);
  return `?${new URLSearchParams(pairs)}`;
}

/** The data of a call that the test relies on rather than examines. */
export async function ok(call) {
  const { status, body, data } = await call;
  if (status >= 300) throw new Error(`Expected success, got ${status} ${JSON.stringify(body)}`);
  return data;
}
