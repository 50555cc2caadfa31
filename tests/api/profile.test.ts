import { LIMITS } from '@forecourt/contracts';
import sharp from 'sharp';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { PASSWORD, toForm, uniqueEmail } from '../support/marketplace';
import { market } from '../support/shared';

const check = async (dealer) => (await dealer.post('/business/auth/check-auth-status')).status;

describe("a dealership's details", () => {
  const edit = (dealer, body) => dealer.put('/api/v1/account/dealership', body);

  test('merge, and reach the shop', async () => {
    const dealer = await market.dealer({ contactEmail: 'sales@example.test' });
    const car = await dealer.addCar();
    const user = await ok(
      edit(dealer, { dealershipName: ' New Name ', phoneNumber: '(702) 555-0199' }),
    );

    expect(user).toEqual({
      ...(await dealer.currentUser()),
      dealershipName: 'New Name',
      phoneNumber: '+17025550199',
      contactEmail: 'sales@example.test',
    });
    await eventually(async () =>
      expect((await ok(market.visitor.get(`/api/v1/listings/${car.id}`))).dealership.name).toBe(
        'New Name',
      ),
    );
  });

  test('lose the contact address to a blank, but nothing that is required', async () => {
    const dealer = await market.applicant({ contactEmail: 'sales@example.test' });
    const { error } = await edit(dealer, {
      dealershipName: '',
      dealershipAddress: null,
      phoneNumber: ' ',
      crmEmail: '',
      contactEmail: 'nonsense',
    });
    expect(error.errors).toEqual({
      dealershipName: 'Business name required.',
      dealershipAddress: 'Business address required.',
      phoneNumber: 'Phone number required.',
      crmEmail: '*CRM Email required',
      contactEmail: 'Enter a valid email address.',
    });
    expect((await ok(edit(dealer, { contactEmail: '' }))).contactEmail).toBeNull();
  });
});

test("no profile call takes the operator's fields, or a new login address", async () => {
  const dealer = await market.applicant();
  const smuggled = {
    isBypass: true,
    verificationStatus: 'approved',
    accountType: 'corporate',
    role: 'sales',
    email: uniqueEmail(),
    subscriptionMeta: { status: 'active' },
    $set: { isBypass: true },
  };
  await ok(dealer.put('/api/v1/account/dealership', smuggled));
  await ok(dealer.put('/api/v1/account/profile', { ...smuggled, fullName: 'New Name' }));
  await ok(dealer.put('/api/v1/account/application', { ...smuggled, licenceNumber: 'L-1' }));
  expect(await dealer.currentUser()).toEqual({
    ...dealer.user,
    fullName: 'New Name',
    licenceNumber: 'L-1',
  });
});

test('a location is saved as the browser gives it, with no address while geocoding is off', async () => {
  const dealer = await market.applicant();
  const locate = (body) => dealer.patch(`/business/auth/update-location/${dealer.id}`, body);
  const location = { latitude: 39.52963301234567, longitude: 0 };
  expect(await ok(locate(location))).toMatchObject({
    user: { location },
    address: null,
    geocodingError: null,
  });
  expect((await locate({ latitude: 91, longitude: 0 })).error.message).toBe(
    'latitude must be a number from -90 to 90.',
  );
});

describe('a profile picture', () => {
  const upload = (dealer, content, name = 'me.png') =>
    dealer.put('/api/v1/account/picture', toForm({ image: new File([content], name) }));
  const picture = () =>
    sharp({ create: { width: 900, height: 600, channels: 3, background: 'teal' } })
      .withExif({ IFD3: { GPSLatitudeRef: 'N' } })
      .jpeg()
      .toBuffer();
  const urlOf = ({ profilePicture }) => profilePicture.avatar.url;

  test('becomes a small square without its location, and goes when it is replaced or removed', async () => {
    const dealer = await market.applicant();
    const first = urlOf(await ok(upload(dealer, await picture())));
    const served = await sharp(await (await fetch(first)).arrayBuffer()).metadata();
    expect([served.format, served.width, served.height, served.exif]).toEqual([
      'jpeg',
      256,
      256,
      undefined,
    ]);

    const second = urlOf(await ok(upload(dealer, await picture())));
    expect(urlOf(await ok(dealer.delete('/api/v1/account/picture')))).toBe('');
    for (const url of [first, second]) expect((await fetch(url)).status).toBe(404);
  });

  test('is kept when the next file is no picture', async () => {
    const dealer = await market.applicant();
    const kept = urlOf(await ok(upload(dealer, await picture())));
    expect(
      (
        await upload(
          dealer,
          '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>',
          'me.svg',
        )
      ).error.message,
    ).toContain('"me.svg"');
    expect((await dealer.put('/api/v1/account/picture', {})).status).toBe(400);
    expect(urlOf(await dealer.currentUser())).toBe(kept);
  });
});

test('changing the password takes the old one, and ends only the other sessions', async () => {
  const dealer = await market.applicant();
  const elsewhere = await market.logIn(dealer.email);
  const change = (currentPassword) =>
    dealer.put('/api/v1/account/password', { currentPassword, password: 'a newer password' });

  expect(await change('a guess')).toMatchObject({
    status: 400,
    error: { errors: { currentPassword: 'That password is wrong.' } },
  });
  await ok(change(PASSWORD));

  expect([await check(dealer), await check(elsewhere)]).toEqual([200, 401]);
  expect((await market.logIn(dealer.email, 'a newer password')).id).toBe(dealer.id);
});

test('a password change that is sent twice ends no session of its own, and changes are limited', async () => {
  const dealer = await market.applicant();
  const change = async () =>
    (
      await dealer.put('/api/v1/account/password', {
        currentPassword: PASSWORD,
        password: PASSWORD,
      })
    ).status;
  expect(await Promise.all([change(), change()])).not.toContain(401);

  for (let changes = 2; changes < LIMITS.password.changesPerHour; changes += 1)
    expect(await change()).toBe(200);
  expect(await change()).toBe(429);
});

describe('changing the login address', () => {
  const begin = (dealer, email, password = PASSWORD) =>
    dealer.post('/api/v1/account/email-changes', { email, password });
  const confirm = (dealer, email, code) =>
    dealer.post('/api/v1/account/email-changes/confirm', { email, code });

  test('needs the password, then the code that was sent to the new one', async () => {
    const [dealer, email] = [await market.applicant(), uniqueEmail()];
    expect((await begin(dealer, email, 'a guess')).status).toBe(400);
    expect(await market.mailTo(email)).toEqual([]);

    const { code } = await market.withCode(email, () => begin(dealer, email));
    expect((await dealer.currentUser()).email).toBe(dealer.email);
    expect((await confirm(dealer, uniqueEmail(), code)).status).toBe(400);
    expect((await confirm(await market.logIn(dealer.email), email, code)).status).toBe(400);
    expect((await ok(confirm(dealer, ` ${email.toUpperCase()}`, code))).email).toBe(email);

    expect((await market.logIn(email)).id).toBe(dealer.id);
    await expect(market.logIn(dealer.email)).rejects.toThrow('401');
    expect((await market.mailAbout(dealer.email, /address was changed/)).text).toContain(email);
  });

  test('is refused if someone has the address, or takes it meanwhile', async () => {
    const [dealer, email] = [await market.applicant(), uniqueEmail()];
    const { code } = await market.withCode(email, () => begin(dealer, email));
    await market.applicant({ email });
    expect((await confirm(dealer, email, code)).error.code).toBe('email_taken');
    expect((await begin(dealer, email)).error.code).toBe('email_taken');
  });
});
