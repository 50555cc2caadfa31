import { LIMITS } from '@forecourt/contracts';
import { readAdf } from '../support/adf';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { untilLogged } from '../support/inventory';
import { market } from '../support/shared';

/** The log and the CRM's mailbox, both newest first, once no lead is on its way. */
async function delivered(dealer) {
  const log = await eventually(async () => {
    const leads = await ok(dealer.get('/api/v1/leads'));
    return leads.every(({ status }) => status === 'sent') && leads;
  });
  return { log, mails: await market.mailTo(dealer.user.crmEmail) };
}

test('an offer reaches the CRM once, as ADF, whatever follows it', async () => {
  const name = 'Zoë <b>O’Neil</b> & </name>';
  const [dealer, buyer] = await Promise.all([
    market.dealer(),
    market.buyer({ fullName: name, phoneNumber: '7025550123' }),
  ]);
  const car = await dealer.addCar({
    title: 'A Civic\r\nBcc: spy@example.test',
    year: 2019,
    make: 'Honda',
    modal: 'Civic',
    trimLevel: 'EX',
    VIN: '2HGFC1F39KH000001',
    odometerValue: 41_000,
    odometerUnit: 'mi',
  });
  const offer = await ok(buyer.offer(car, 17_500));
  expect((await buyer.offer(car, 17_600)).status).toBe(409);
  await ok(buyer.say(offer, 'Hello'));
  await ok(dealer.decide(offer, 'countered', { amount: 19_000 }));
  await ok(
    buyer.post(`/api/v1/buyer/offers/${offer.id}/actions`, { action: 'counter', amount: 18_000 }),
  );

  const { log, mails } = await delivered(dealer);
  expect(log).toMatchObject([
    { kind: 'offer', offerId: offer.id, buyerName: name, to: dealer.user.crmEmail, reason: null },
  ]);
  expect(mails).toMatchObject([
    {
      subject: `New offer for ${dealer.user.dealershipName}: A Civic Bcc: spy@example.test`,
      html: '',
    },
  ]);
  expect(readAdf(mails[0].text)).toMatchObject({
    prospect: { status: 'new' },
    id: { text: log[0].id },
    'vehicle/year': { text: '2019' },
    'vehicle/model': { text: 'Civic' },
    'vehicle/vin': { text: '2HGFC1F39KH000001' },
    'vehicle/odometer': { text: '41000', units: 'mi' },
    'vehicle/price': { text: '17500', type: 'offer', currency: 'USD' },
    'customer/contact/name:first': { text: 'Zoë' },
    'customer/contact/name:last': { text: '<b>O’Neil</b> & </name>' },
    'customer/contact/email': { text: buyer.email },
    'customer/contact/phone': { text: '+17025550123' },
    'customer/comments': { text: expect.stringContaining(`/chat/${car.id}/${offer.id}`) },
    'vendor/vendorname': { text: dealer.user.dealershipName },
  });
  expect(await market.mailTo('spy@example.test')).toEqual([]);
});

test('an enquiry is a lead with its question, and its first figure is another', async () => {
  const [dealer, buyer] = await Promise.all([market.dealer(), market.buyer()]);
  const car = await dealer.addCar();
  const question = 'Is the <script> seat\u0007 heated?';
  await ok(buyer.post('/api/v1/buyer/offers', { vehicleId: car.id, question }));

  const asked = readAdf((await delivered(dealer)).mails[0].text);
  expect(asked['customer/comments'].text).toMatch(/^Is the <script> seat heated\?/);
  expect(asked['vehicle/model'].text).toBe(car.title);
  expect(asked).not.toHaveProperty(['vehicle/price']);

  await ok(buyer.offer(car, 16_000));
  const { log, mails } = await delivered(dealer);
  expect(log.map(({ kind }) => kind)).toEqual(['offer', 'enquiry']);
  expect(mails).toHaveLength(2);
  expect(readAdf(mails[0].text)).toMatchObject({
    'vehicle/price': { text: '16000' },
    'customer/comments': { text: expect.stringContaining('follows a question') },
  });
});

test('a test lead says that it is one, a resend keeps its id, and both are limited', async () => {
  const dealer = await market.dealer();
  const { id } = await ok(dealer.post('/api/v1/leads/test'));
  await delivered(dealer);
  await ok(dealer.post(`/api/v1/leads/${id}/resend`));

  const { log, mails } = await delivered(dealer);
  expect(log).toMatchObject([{ kind: 'test', resends: 1 }]);
  expect(mails[1].subject).toMatch(/^TEST lead for /);
  expect(mails.map(({ text }) => readAdf(text))).toMatchObject([
    { prospect: { status: 'resend' }, id: { text: id } },
    { prospect: { status: 'new' }, id: { text: id } },
  ]);
  await untilLogged(dealer, { action: 'lead.tested' });
  await untilLogged(dealer, { action: 'lead.resent' });

  const tries = Array.from({ length: LIMITS.leadsByHandPerHour }, () =>
    dealer.post('/api/v1/leads/test'),
  );
  const refused = (await Promise.all(tries)).filter(({ status }) => status === 429);
  expect(refused).toHaveLength(2);
  expect((await dealer.post(`/api/v1/leads/${id}/resend`)).status).toBe(429);
});
