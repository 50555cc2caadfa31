import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Stands between the service and the sandbox, where a test can cut or stall the line. */
export class StripeLink {
  /** `up`, `down`, `frozen` or `refusing our key`. */
  state = 'up';
  /** Calls that match get a 500 and never arrive. */
  blocked = null;
  trap = null;
  /** Every address that was asked for. */
  asked = [];

  constructor(readonly target) {
    this.server = createServer((request, response) =>
      this.pass(request, response).catch(() => response.destroy()),
    );
  }

  async listen() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${this.server.address().port}`;
  }

  /** The next call that matches is carried out, but never answered. Resolves when it has been. */
  swallowAnswerTo(pattern) {
    return new Promise((sprung) => (this.trap = { pattern, sprung }));
  }

  restore() {
    Object.assign(this, { state: 'up', blocked: null });
    this.server.closeAllConnections();
  }

  close() {
    this.restore();
    this.server.close();
  }

  async pass(request, response) {
    const { method, url, headers } = request;
    const call = `${method} ${url.split('?')[0]}`;
    this.asked.push(url);
    const body = await buffer(request);
    if (this.state === 'frozen') return;
    if (this.state === 'down') return response.destroy();
    if (this.state === 'refusing our key') delete headers.authorization;
    if (this.blocked?.test(call))
      return response.writeHead(500).end('{"error":{"type":"api_error"}}');

    const kept = Object.entries(headers).filter(([name]) =>
      /^(authorization|content-type|idempotency-key)$/.test(name),
    );
    const answer = await fetch(this.target + url, {
      method,
      headers: kept,
      body: body.length > 0 ? body : undefined,
    });
    const text = await answer.text();
    if (!this.trap?.pattern.test(call)) return response.writeHead(answer.status).end(text);
    this.trap.sprung();
    this.trap = null;
  }
}
