import { once } from 'node:events';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { TLSSocket, createSecureContext } from 'node:tls';
import { listen } from './loopback';

interface Session {
  control: Socket;
  reply: (line: string) => void;
  /** The port for the data connection, and that connection once the client has made it. */
  dataPort: number;
  data: () => Promise<Socket>;
}

type Command = (session: Session, argument: string) => unknown;

interface FtpOptions {
  files?: Record<string, string>;
  user?: string;
  password?: string;
  tls?: { key: string; cert: string; isImplicit?: boolean };
  /** In place of the usual answers. `greet` is the first word. */
  commands?: Record<string, Command>;
}

/** An FTP server on loopback that can be told to misbehave. */
export async function serveFtp(options: FtpOptions = {}) {
  const { tls } = options;
  const secureContext = tls && createSecureContext(tls);
  const secured = (socket: Socket) =>
    new TLSSocket(socket, { isServer: true, secureContext }).on('error', () => undefined);
  const dataSite = await listen(() => undefined);
  const heard: string[] = [];

  const site = await listen((socket) => {
    const arrival = once(dataSite.server, 'connection') as Promise<[Socket]>;
    const session: Session = {
      control: tls?.isImplicit ? secured(socket) : socket,
      reply: (line) => session.control.write(`${line}\r\n`),
      dataPort: dataSite.port,
      data: () => arrival.then(([data]) => (tls ? secured(data) : data)),
    };
    const commands: Record<string, Command> = {
      ...usualCommands(options),
      AUTH({ reply }) {
        reply(tls ? '234 Go ahead' : '502 No TLS here');
        if (!tls) return;
        lines.close();
        session.control = secured(socket);
        lines = listenForCommands();
      },
      ...options.commands,
    };
    const listenForCommands = () =>
      createInterface({ input: session.control, crlfDelay: Infinity })
        .on('error', () => undefined)
        .on('line', (line) => {
          heard.push(line);
          const [name = '', ...words] = line.split(' ');
          if (commands[name]) commands[name](session, words.join(' '));
          else session.reply('200 Fine');
        });
    let lines = listenForCommands();
    commands.greet?.(session, '');
  });
  return { ...site, heard, dataPort: dataSite.port, dataSockets: dataSite.sockets };
}

function usualCommands(options: FtpOptions): Record<string, Command> {
  const { files = {}, user = 'anonymous', password = 'guest' } = options;
  let givenUser = '';
  return {
    greet: ({ reply }) => reply('220-Welcome\r\n220 Ready'),
    USER({ reply }, name) {
      givenUser = name;
      reply('331 Password, please');
    },
    PASS: ({ reply }, given) =>
      reply(givenUser === user && given === password ? '230 In' : `530 "${given}" is wrong`),
    EPSV: ({ reply, dataPort }) => reply(`229 Passive (|||${dataPort}|)`),
    SIZE({ reply }, path) {
      const file = files[path];
      reply(file === undefined ? '550 No such file' : `213 ${Buffer.byteLength(file)}`);
    },
    async RETR({ reply, data }, path) {
      const file = files[path];
      reply(file === undefined ? '550 No such file' : '150 Sending');
      if (file !== undefined) (await data()).end(file, () => reply('226 Sent'));
    },
  };
}
