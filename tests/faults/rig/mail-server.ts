import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { LOOPBACK } from '../../../packages/cli/src/local/ports';

/** A real SMTP server that can be stopped, and keeps every mail it has taken. */
export class MailServer {
  mails = [];

  constructor(readonly port) {
    this.url = `smtp://${LOOPBACK}:${port}`;
  }

  async start() {
    this.server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onData: (stream, { envelope }, done) =>
        this.keep(envelope.rcptTo[0].address, stream).then(() => done(), done),
    }).on('error', () => undefined);
    await new Promise((resolve) => this.server.listen(this.port, LOOPBACK, resolve));
  }

  stop() {
    return new Promise((resolve) => this.server.close(resolve));
  }

  /** Newest first. */
  to(address) {
    return this.mails.filter(({ to }) => to === address).reverse();
  }

  async keep(to, stream) {
    const { subject, text } = await PostalMime.parse(await buffer(stream));
    this.mails.push({ to, subject, text });
  }
}
