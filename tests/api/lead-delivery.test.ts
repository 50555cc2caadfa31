// Runs the leads of offers-chat in this process, on a database and a mail server of their own.
import { PlatformModule, ServiceConfig, log } from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { getConnectionToken } from '@nestjs/mongoose';
import { generateKeyPairSync } from 'node:crypto';
import { text } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { choosePort } from '../../packages/cli/src/local/ports';
import { ActivityModule } from '../../services/offers-chat/src/activity';
import { LeadsModule } from '../../services/offers-chat/src/leads/leads.module';
import { LeadsService } from '../../services/offers-chat/src/leads/leads.service';
import { MailModule } from '../../services/offers-chat/src/mail';
import { addLeads } from '../../services/offers-chat/src/migrations/5-leads';
import { readAdf } from '../support/adf';
import { eventually } from '../support/eventually';
import { unique } from '../support/marketplace';
import { market, system } from '../support/shared';

log.level = 'silent';

const JWT_PUBLIC_KEY = [generateKeyPairSync('rsa', { modulusLength: 2048 }).publicKey];

let caller, port, own, running, received;

beforeEach(async () => {
  const dealer = await market.dealer();
  caller = { kind: 'dealer', sessionId: unique(), personId: dealer.id, businessId: dealer.id };
  own = { DATA_PREFIX: `test_${unique()}`, ENCRYPTION_KEY: unique() };
  [port, running, received] = [await choosePort(), [], []];
});

afterEach(async () => {
  for (const stop of running.reverse()) await stop();
});

async function startService(SMTP_URL = `smtp://127.0.0.1:${port}`) {
  const config = new ServiceConfig('offers-chat', {
    ...system.state.addresses,
    ...own,
    INTERNAL_TOKEN: system.secrets.OFFERS_CHAT_TOKEN,
    PUBLIC_URL: 'https://cars.example.test',
    MAIL_FROM: 'cars@example.test',
    SMTP_URL,
    JWT_PUBLIC_KEY,
  });
  const imports = [PlatformModule.configuredBy(config), ActivityModule, MailModule, LeadsModule];
  @Module({ imports })
  class LeadsAlone {}
  const options = { logger: false, abortOnError: false };
  const app = await NestFactory.createApplicationContext(LeadsAlone, options);
  const { db } = app.get(getConnectionToken());
  await addLeads(db);
  await db.createCollection('outbox');
  running.push(() => app.close());
  return { leads: app.get(LeadsService), db };
}

/** Each of `refusals` answers one mail, after it has been read. */
async function startMailServer(...refusals) {
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    async onData(stream, _session, done) {
      received.push(await PostalMime.parse(await text(stream)));
      const responseCode = refusals.shift();
      done(responseCode && Object.assign(new Error('No, says mx.internal'), { responseCode }));
    },
  });
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  running.push(() => new Promise((resolve) => server.close(resolve)));
}

const untilLog = ({ leads }, expected) =>
  eventually(async () => {
    const { items } = await leads.list(caller, { filter: {}, sort: {}, skip: 0, limit: 9 });
    expect(items).toMatchObject([expected]);
  });

test('a lead waits out a dead mail server and a restart, and a repeat is the same mail', async () => {
  const first = await startService();
  const { id } = await first.leads.sendTest(caller);
  await untilLog(first, { status: 'waiting', reason: expect.stringContaining('We keep trying') });
  await expect(first.leads.resend(caller, id)).rejects.toThrow('still on its way');
  await running.pop()();

  await startMailServer(451);
  const [second] = [await startService(), await startService()];
  await untilLog(second, { status: 'sent', reason: null });
  await eventually(async () => !(await second.db.collection('outbox').findOne()));

  const [refused, taken] = received;
  expect(received).toHaveLength(2);
  expect(taken.messageId).toBe(`<lead.${id}.0@cars.example.test>`);
  expect([taken.messageId, taken.text]).toEqual([refused.messageId, refused.text]);
  expect(taken.headers.find(({ key }) => key === 'content-type').value).toMatch(/^text\/plain/);
});

test('a lead that cannot be sent says why, and is new to the CRM when it is sent again', async () => {
  const withoutMail = await startService('');
  const { id } = await withoutMail.leads.sendTest(caller);
  await untilLog(withoutMail, {
    status: 'failed',
    reason: expect.stringContaining('no mail server'),
  });
  await running.pop()();

  await startMailServer(554);
  const service = await startService();
  await service.leads.resend(caller, id);
  await untilLog(service, { status: 'failed', reason: 'The mail server refused the message.' });

  await service.leads.resend(caller, id);
  await untilLog(service, { status: 'sent', resends: 2 });
  expect(readAdf(received[1].text).prospect.status).toBe('new');
  expect(received[1].messageId).not.toBe(received[0].messageId);
});
