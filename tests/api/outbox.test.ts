import {
  Mailer,
  Outbox,
  OutboxRow,
  PlatformModule,
  SecretBox,
  ServiceConfig,
  Transactions,
  log,
} from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { getModelToken } from '@nestjs/mongoose';
import { generateKeyPairSync } from 'node:crypto';
import { text } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { choosePort } from '../../packages/cli/src/local/ports';
import { eventually } from '../support/eventually';
import { unique } from '../support/marketplace';
import { system } from '../support/shared';

let app, config, smtp, rows, received, refusal, slowness;

const MAIL = { to: 'buyer@example.test', subject: 'Code', paragraphs: ['Your code is 918273'] };

function send(mail, then = () => undefined, from = app) {
  return from.get(Transactions).run(async () => {
    await from.get(Mailer).send(mail);
    then();
  });
}

function startReplica() {
  @Module({ imports: [PlatformModule.configuredBy(config)], providers: [Mailer] })
  class MailingModule {}
  return NestFactory.createApplicationContext(MailingModule, {
    logger: false,
    abortOnError: false,
  });
}

beforeAll(async () => {
  log.level = 'silent';
  const port = await choosePort();
  smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onRcptTo: (_address, _session, done) =>
      done(refusal && Object.assign(new Error('No'), { responseCode: refusal })),
    async onData(stream, _session, done) {
      received.push(await PostalMime.parse(await text(stream)));
      await slowness;
      done();
    },
  });
  await new Promise((resolve) => smtp.listen(port, '127.0.0.1', resolve));

  config = new ServiceConfig('auth', {
    ...system.state.addresses,
    DATA_PREFIX: `test_${unique()}`,
    SMTP_URL: `smtp://127.0.0.1:${port}`,
    PUBLIC_URL: 'https://cars.example.test',
    MAIL_FROM: 'cars@example.test',
    ENCRYPTION_KEY: unique(),
    JWT_PUBLIC_KEY: [generateKeyPairSync('rsa', { modulusLength: 2048 }).publicKey],
  });
  app = await startReplica();
  rows = app.get(getModelToken(OutboxRow.name));
  await rows.createCollection();
});

beforeEach(async () => {
  [received, refusal, slowness] = [[], undefined, undefined];
  await rows.deleteMany();
});

afterAll(async () => {
  await app.close();
  await new Promise((resolve) => smtp.close(resolve));
});

const untilEmpty = () => eventually(async () => (await rows.countDocuments()) === 0);

test('a mail goes out if its transaction commits, and never if it rolls back', async () => {
  const rollBack = () => {
    throw new Error('Changed my mind');
  };
  await expect(send({ ...MAIL, subject: 'Rolled back' }, rollBack)).rejects.toThrow(
    'Changed my mind',
  );
  expect(await rows.countDocuments()).toBe(0);

  await send(MAIL);
  await untilEmpty();
  expect(received).toMatchObject([{ subject: 'Code' }]);
});

test('a mail waits, sealed, while the server is unwell, and is erased once delivered', async () => {
  refusal = 451;
  await send(MAIL);
  const waiting = await eventually(() =>
    rows
      .findOne({ attempts: { $gt: 1 } })
      .lean()
      .orFail(),
  );
  expect(JSON.stringify(waiting)).not.toMatch(/918273|buyer@/);

  refusal = undefined;
  await untilEmpty();
  expect(received).toHaveLength(1);
});

test('a slow delivery renews its lease, so that nobody starts it a second time', async () => {
  let acknowledge;
  slowness = new Promise((resolve) => (acknowledge = resolve));
  await send(MAIL);
  const { dueAt } = await rows.findOne().lean();

  const renewed = await eventually(() =>
    rows
      .findOne({ dueAt: { $gt: dueAt } })
      .lean()
      .orFail(),
  );
  acknowledge();
  expect(renewed).toMatchObject({ attempts: 1, lastError: null });
  await untilEmpty();
  expect(received).toHaveLength(1);
});

test('a replica that stops sees its mail through, so that no other sends it again', async () => {
  let acknowledge;
  slowness = new Promise((resolve) => (acknowledge = resolve));
  const replica = await startReplica();
  await send(MAIL, undefined, replica);
  const { dueAt } = await rows.findOne().lean();

  const closed = replica.close();
  await eventually(() => rows.exists({ dueAt: { $gt: dueAt }, attempts: 1 }));
  acknowledge();
  await closed;
  expect(await rows.countDocuments()).toBe(0);
  expect(received).toHaveLength(1);
});

test('a mail to an address that does not exist is given up, and its text erased', async () => {
  refusal = 550;
  await send(MAIL);
  const row = await eventually(() => rows.findOne({ dueAt: null }).lean().orFail());
  expect(row).toMatchObject({ payload: null, lastError: 'The mail server refused the recipient' });
});

describe('batched items', () => {
  const MOST = 2;

  async function sendThree(deliver) {
    const channel = { name: 'batched', deliver };
    const add = app.get(Outbox).batched(channel, MOST);
    await app.get(Transactions).run(async () => {
      for (const item of ['a', 'b', 'c']) await add(item);
    });
  }

  test('share calls, up to the most that one may hold', async () => {
    const calls = [];
    await sendThree(async (items) => calls.push(items));
    await untilEmpty();
    expect(calls).toEqual([['a', 'b'], ['c']]);
  });

  test('each stay for the poller when their call fails', async () => {
    await sendThree(() => Promise.reject(new Error('Down')));
    await eventually(async () => (await rows.countDocuments({ lastError: 'Down' })) === 3);
    const kept = await rows.find({ dueAt: { $ne: null } }).lean();
    const payloads = kept.map(({ payload }) => app.get(SecretBox).open(payload));
    expect(payloads.sort()).toEqual(['["a"]', '["b"]', '["c"]']);
  });
});

test('text stays text in the body and the headers', async () => {
  await send({ ...MAIL, subject: 'Hi\r\nBcc: spy@example.test', paragraphs: ['<b>Bold</b> & co'] });
  await untilEmpty();
  expect(received[0].html).toContain('&lt;b&gt;Bold&lt;/b&gt; &amp; co');
  expect(received[0].bcc).toBeUndefined();
});
