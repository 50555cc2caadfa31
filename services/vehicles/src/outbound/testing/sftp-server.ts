import { generateKeyPairSync } from 'node:crypto';
import { Server, utils, type AuthContext, type SFTPWrapper } from 'ssh2';
import { listen } from './loopback';

const { EOF, NO_SUCH_FILE } = utils.sftp.STATUS_CODE;

interface SftpOptions {
  files: Record<string, string>;
  user: string;
  password: string;
  /** Takes the password only as the answer to a prompt. */
  prompts?: boolean;
  /** In place of the file's real size. */
  size?: () => number;
  /** In place of the file's bytes. Null leaves the request unanswered. */
  read?: (file: Buffer, offset: number, length: number) => Buffer | null;
}

const newHostKey = () =>
  generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({
    type: 'sec1',
    format: 'pem',
  });

/** An SFTP server on loopback that can be told to misbehave. */
export async function serveSftp(options: SftpOptions) {
  const logins: string[] = [];
  const withNewKey = () =>
    new Server({ hostKeys: [newHostKey()] }, (client) => {
      client
        .on('error', () => undefined)
        .on('authentication', (attempt) => {
          logins.push(attempt.method);
          authenticate(attempt, options);
        })
        .on('session', (accept) => accept().on('sftp', (start) => serveFiles(start(), options)));
    });
  let ssh = withNewKey();
  const site = await listen((socket) => ssh.injectSocket(socket));
  return { ...site, logins, changeHostKey: () => void (ssh = withNewKey()) };
}

function authenticate(attempt: AuthContext, { user, password, prompts }: SftpOptions): void {
  const judge = (given?: string) =>
    attempt.username === user && given === password ? attempt.accept() : attempt.reject();
  if (attempt.method === 'password' && !prompts) judge(attempt.password);
  else if (attempt.method !== 'keyboard-interactive' || !prompts) attempt.reject();
  else attempt.prompt('Password: ', ([answer]) => judge(answer));
}

function serveFiles(sftp: SFTPWrapper, { files, size, read }: SftpOptions): void {
  let file = Buffer.alloc(0);
  sftp.on('OPEN', (id, path) => {
    file = Buffer.from(files[path] ?? '');
    if (path in files) sftp.handle(id, Buffer.from('handle'));
    else sftp.status(id, NO_SUCH_FILE);
  });
  sftp.on('FSTAT', (id) => {
    const owner = { mode: 0o100644, uid: 0, gid: 0, atime: 0, mtime: 0 };
    sftp.attrs(id, { ...owner, size: size?.() ?? file.length });
  });
  sftp.on('READ', (id, _handle, offset, length) => {
    const bytes = read ? read(file, offset, length) : file.subarray(offset, offset + length);
    if (bytes?.length) sftp.data(id, bytes);
    else if (bytes) sftp.status(id, EOF);
  });
}
