import { isApiV1, type Envelope, type ServiceName } from '@forecourt/contracts';

interface Call {
  method?: 'GET' | 'POST' | 'PUT';
  token?: string;
  body?: object;
}

/** The demo data goes in through the public routes, so it obeys the same rules as anyone's. */
export class ApiClient {
  constructor(private readonly apiUrl: (service: ServiceName) => string) {}

  async call<Answer>(service: ServiceName, path: string, call: Call): Promise<Answer> {
    const { method = 'POST', token = '', body } = call;
    const isJson = !(body instanceof FormData);
    const response = await fetch(this.apiUrl(service) + path, {
      method,
      headers: { authorization: token, ...(isJson && { 'content-type': 'application/json' }) },
      body: isJson ? JSON.stringify(body) : body,
    });
    if (!response.ok) throw new Error(`${method} ${path} answered ${await response.text()}`);
    const answer: unknown = await response.json();
    return (isApiV1(path) ? answer : (answer as Envelope<Answer>).data) as Answer;
  }
}
