import { LIMITS } from '@forecourt/contracts';
import { ok } from '../support/client';
import { eventually } from '../support/eventually';
import { Dealer, PASSWORD, uniqueEmail } from '../support/marketplace';
import { market, system } from '../support/shared';

const preview = (token) => market.visitor.post('/api/v1/invitations/preview', { token });
const pathOf = async (owner, colleague) =>
  `/api/v1/members/${(await owner.membershipOf(colleague)).id}`;
const check = async (dealer) => (await dealer.post('/business/auth/check-auth-status')).status;

describe('an invitation', () => {
  test('makes an account with the role, once, and only the mail holds its token', async () => {
    const [owner, email] = [await market.dealer(), uniqueEmail()];
    const token = await market.invite(owner, email, 'inventory');

    const waiting = await ok(owner.get('/api/v1/invitations'));
    expect(waiting).toMatchObject([{ email, role: 'inventory' }]);
    const stored = await system.withDatabase('auth', (db) =>
      db.collection('invitations').findOne({ email }),
    );
    expect(JSON.stringify([waiting, stored])).not.toContain(token);
    expect(await ok(preview(token))).toEqual({
      email,
      role: 'inventory',
      dealershipName: owner.user.dealershipName,
      invitedBy: 'Test Dealer',
      hasAccount: false,
    });

    const answers = await Promise.all(
      [1, 2, 3].map(() => market.acceptInvitation(token, { role: 'owner' })),
    );
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    expect((await market.logIn(email)).user).toMatchObject({ _id: owner.id, role: 'inventory' });
    expect((await preview(token)).status).toBe(404);
    expect(await ok(owner.get('/api/v1/invitations'))).toEqual([]);
    expect(await ok(owner.get('/api/v1/members'))).toMatchObject([
      { role: 'owner', isSelf: true },
      { email, role: 'inventory', isSelf: false },
    ]);
  });

  test('is not used up by a form with faults', async () => {
    const token = await market.invite(await market.dealer(), uniqueEmail());
    const { error } = await market.acceptInvitation(token, { fullName: ' ', password: 'short' });
    expect(Object.keys(error.errors)).toEqual(['fullName', 'password']);
    expect((await market.acceptInvitation(token)).status).toBe(200);
  });

  test('stops working when it is replaced, withdrawn or expired', async () => {
    const [owner, email] = [await market.dealer(), uniqueEmail()];
    const replaced = await market.invite(owner, email);
    const withdrawn = await market.invite(owner, email);
    const [{ id }, ...others] = await ok(owner.get('/api/v1/invitations'));
    expect(others).toEqual([]);
    await ok(owner.delete(`/api/v1/invitations/${id}`));
    const expired = await market.invite(owner, email);
    await system.withDatabase('auth', (db) =>
      db.collection('invitations').updateOne({ email }, { $set: { expiresAt: new Date() } }),
    );

    for (const token of [replaced, withdrawn, expired])
      expect((await market.acceptInvitation(token)).status).toBe(404);
  });

  test('adds a dealership to an existing account, given its password', async () => {
    const [owner, other] = [await market.dealer(), await market.dealer()];
    const token = await market.invite(owner, other.email.toUpperCase());
    expect((await ok(preview(token))).hasAccount).toBe(true);
    expect((await market.acceptInvitation(token, { password: 'some new password' })).status).toBe(
      401,
    );

    const { user } = await ok(market.acceptInvitation(token, { fullName: 'Not Taken' }));
    expect(user).toMatchObject({
      _id: owner.id,
      role: 'sales',
      fullName: 'Test Dealer',
      businesses: [{ _id: other.id, role: 'owner', inSameGroup: false }],
    });
    expect(
      (await owner.post('/api/v1/invitations', { email: other.email, role: 'sales' })).status,
    ).toBe(409);
  });

  test.each(['before', 'after'])(
    'gives nothing to a stranger who signs up with the address %s it is sent',
    async (when) => {
      const [owner, email] = [await market.dealer(), uniqueEmail()];
      const squat = () => market.applicant({ email, password: "the stranger's" });
      const early = when === 'before' && (await squat());
      const token = await market.invite(owner, email, 'owner');
      const stranger = early || (await squat());

      expect((await stranger.currentUser()).businesses).toEqual([]);
      expect((await stranger.get(`/api/business/v2/switch/${owner.id}`)).status).toBe(404);
      // The token alone must not attach the team to a login whose password the stranger knows.
      expect((await market.acceptInvitation(token)).status).toBe(401);

      await market.resetPassword(email, PASSWORD);
      expect((await ok(market.acceptInvitation(token))).user).toMatchObject({
        _id: owner.id,
        businesses: [],
      });
      expect(await check(stranger)).toBe(401);
      await expect(market.logIn(email, "the stranger's")).rejects.toThrow('401');
    },
  );

  test('shows names as text in its mail', async () => {
    const name = '<a href="https://evil.test">Cars</a>\r\nBcc: hidden@example.test';
    const [owner, email] = [
      await market.dealer({ dealershipName: name, fullName: '<img src=x>' }),
      uniqueEmail(),
    ];
    await market.invite(owner, email);
    const [{ html, text }] = await market.mailTo(email);

    expect(text).toContain('<img src=x> has invited you');
    expect(html.match(/<(?!\/?p>)[^>]*>/g)).toEqual([
      expect.stringMatching(`^<a href="${market.url}/auth/invitation#\\w+">$`),
      '</a>',
    ]);
    expect(await market.mailTo('hidden@example.test')).toEqual([]);
  });

  test('is limited per dealership and day', async () => {
    const owner = await market.dealer();
    await market.invite(owner, uniqueEmail());
    const uses = Array(LIMITS.invitation.perDealershipPerDay).fill(new Date(Date.now() + 60_000));
    await system.withDatabase('auth', (db) =>
      db.collection('rateLimits').updateOne({ _id: `invitations:${owner.id}` }, { $set: { uses } }),
    );
    const { status, error } = await owner.post('/api/v1/invitations', {
      email: uniqueEmail(),
      role: 'sales',
    });
    expect([status, error.message]).toEqual([429, expect.stringContaining('50 invitations a day')]);
  });
});

describe('members', () => {
  test('a new role counts on the other services, with the same token', async () => {
    const owner = await market.dealer();
    const colleague = await market.member(owner, 'sales');
    expect((await colleague.get('/api/v1/offers')).status).toBe(200);

    await ok(owner.put(await pathOf(owner, colleague), { role: 'inventory' }));
    expect((await colleague.createCar()).status).toBe(201);
    await eventually(async () =>
      expect((await colleague.get('/api/v1/offers')).error.message).toBe(
        'The inventory role may not do this.',
      ),
    );
  });

  test('the last owner can be neither removed nor demoted', async () => {
    const owner = await market.dealer();
    await market.member(owner, 'manager');
    const self = await pathOf(owner, owner);
    expect((await owner.delete(self)).error.code).toBe('last_owner');
    expect((await owner.put(self, { role: 'manager' })).error.code).toBe('last_owner');

    const heir = await market.member(owner, 'owner');
    await ok(owner.delete(self));
    const seenByOperator = await ok(
      (await market.operator()).get(`/api/v1/operator/businesses/${owner.id}`),
    );
    expect(seenByOperator.email).toBe(heir.email);
  });

  test('two owners who remove each other at once leave one', async () => {
    const first = await market.dealer();
    const second = await market.member(first, 'owner');
    const paths = [await pathOf(first, second), await pathOf(first, first)];
    const answers = await Promise.all([first.delete(paths[0]), second.delete(paths[1])]);

    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    expect([await check(first), await check(second)].sort()).toEqual([200, 401]);
  });

  test.each([
    ['removed', (owner, path) => owner.delete(path)],
    ['demoted', (owner, path) => owner.put(path, { role: 'manager' })],
  ])(
    "an owner who is %s takes their keys and invitations along, and nobody else's",
    async (_how, act) => {
      const owner = await market.dealer();
      const partner = await market.member(owner, 'owner');
      const [kept, lost] = [await market.delegate(owner), await market.delegate(partner)];
      const token = await market.invite(partner, uniqueEmail(), 'owner');

      await ok(act(owner, await pathOf(owner, partner)));

      expect([await check(kept), await check(lost)]).toEqual([200, 401]);
      expect((await market.openKey(lost.key.key)).status).toBe(401);
      expect((await market.acceptInvitation(token)).status).toBe(404);
    },
  );

  test('a removed member keeps their other dealership, and coming back revives no old token', async () => {
    const [owner, atHome] = [await market.dealer(), await market.dealer()];
    const away = await market.member(owner, 'sales', { email: atHome.email });
    const stillHome = await away.switchTo(atHome);
    await ok(owner.delete(await pathOf(owner, away)));
    expect([await check(away), await check(stillHome)]).toEqual([401, 200]);

    const back = new Dealer(
      market.url,
      await ok(market.acceptInvitation(await market.invite(owner, atHome.email))),
    );
    expect([await check(away), await check(back)]).toEqual([401, 200]);
    expect(await check(await stillHome.switchTo(owner))).toBe(200);
  });

  test('someone removed from their only dealership can sign up with the same address', async () => {
    const owner = await market.dealer();
    const colleague = await market.member(owner, 'sales');
    await ok(owner.delete(await pathOf(owner, colleague)));

    await expect(market.logIn(colleague.email)).rejects.toThrow('401');
    expect((await market.applicant({ email: colleague.email })).user.businesses).toEqual([]);
  });
});
