import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export const MAIL_PASSWORD = 'hidden-word';

/** An SMTP reply such as "550 5.1.1 No such user", as the server's handlers give it. */
export const reply = (line) =>
  Object.assign(new Error(line.slice(4)), { responseCode: parseInt(line) });

/**
 * A real SMTP server on loopback, which keeps every mail and login that reaches it. It has TLS
 * only with a `certificate`. `onMail` answers a mail that has been read, and refuses by throwing.
 */
export async function startMailServer({ port = 0, certificate, onMail, ...options } = {}) {
  const [mails, logins] = [[], []];
  const server = new SMTPServer({
    ...(certificate ?? { disabledCommands: ['STARTTLS'] }),
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password }, { secure }, done) {
      logins.push({ username, secure });
      done(password === MAIL_PASSWORD ? null : new Error(`Not ${password}`), { user: username });
    },
    onData(stream, { secure }, done) {
      const take = async (raw) => {
        const mail = { ...(await PostalMime.parse(raw)), raw, secure };
        mails.push(mail);
        await onMail?.(mail);
      };
      text(stream)
        .then(take)
        .then(() => done(), done);
    },
    ...options,
  });
  // A client that distrusts the certificate breaks off.
  server.on('error', () => undefined);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.server.address().port}`;
  return {
    mails,
    logins,
    /** @param trusting A certificate that the client is to take as its authority. */
    url({ login, trusting } = {}) {
      const query = trusting ? `?tls.ca=${encodeURIComponent(trusting.cert)}` : '';
      return `${options.secure ? 'smtps' : 'smtp'}://${login ? `${login}@` : ''}${host}${query}`;
    },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
