import { randomUUID } from 'node:crypto';
import { TOTP } from 'otpauth';
import { Client, ok, toQuery } from './client';
import { eventually } from './eventually';

export const PASSWORD = 'a test password';
export const DEMO_PASSWORD = 'forecourt-demo';

export const unique = () => randomUUID().replaceAll('-', '').slice(0, 12);
export const uniqueEmail = () => `${unique()}@example.test`;

export const dealershipDetails = () => ({
  dealershipName: `Test Motors ${unique()}`,
  dealershipAddress: '1 Test Road',
  phoneNumber: '+17025550100',
  crmEmail: uniqueEmail(),
});

export const signUpBody = (overrides = {}) => ({
  fullName: 'Test Dealer',
  email: uniqueEmail(),
  password: PASSWORD,
  ...dealershipDetails(),
  ...overrides,
});

/** A value that is a list is sent once per item. */
export function toForm(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    for (const item of [value].flat()) if (item !== undefined) form.append(name, item);
  }
  return form;
}

/** Makes the people of a test through the public routes. Each gets valid, unique defaults. */
export class Marketplace {
  visitor;
  signedInOperator;
  recoveryCodes = [];

  constructor(
    readonly url,
    readonly operatorLogin = { email: 'operator@demo.test', password: DEMO_PASSWORD },
  ) {
    this.visitor = new Client(url);
  }

  operator() {
    return (this.signedInOperator ??= this.logInAsOperator());
  }

  /** In production the first login sets up the second step, and later ones use a recovery code. */
  async logInAsOperator() {
    const login = { ...this.operatorLogin, otp: this.recoveryCodes.pop() };
    const { token, needsTwoStep } = await ok(this.visitor.post('/api/v1/operator/sessions', login));
    const operator = new Client(this.url, token);
    if (needsTwoStep) {
      const path = '/api/v1/operator/account/two-step';
      const { secret } = await ok(operator.post(`${path}/setup`, login));
      const otp = new TOTP({ secret }).generate();
      ({ recoveryCodes: this.recoveryCodes } = await ok(operator.post(`${path}/confirm`, { otp })));
    }
    return operator;
  }

  async review(dealer, decision) {
    return ok((await this.operator()).put(`/api/v1/operator/businesses/${dealer.id}`, decision));
  }

  /** Signed up and not yet approved. */
  async applicant(overrides = {}) {
    const body = signUpBody(overrides);
    return new Dealer(this.url, await ok(this.visitor.post('/business/auth/v2/sign-up', body)));
  }

  /** The token after # in the newest mail with this subject. */
  async linkToken(email, subject) {
    return /#(\w+)/.exec((await this.mailAbout(email, subject)).text)[1];
  }

  /** Free to trade. */
  async dealer(overrides = {}) {
    const dealer = await this.applicant(overrides);
    await this.review(dealer, { verificationStatus: 'approved', isBypass: true });
    return dealer;
  }

  async logIn(email, password = PASSWORD) {
    const session = await ok(this.visitor.post('/business/auth/v2/login', { email, password }));
    return new Dealer(this.url, session);
  }

  /** Answers the token in the invitation's mail. */
  async invite(owner, email, role = 'sales') {
    const earlier = (await this.mailTo(email)).length;
    await ok(owner.post('/api/v1/invitations', { email, role }));
    return /#(\w+)/.exec((await this.mailAbout(email, /^Join /, earlier)).text)[1];
  }

  acceptInvitation(token, fields = {}) {
    const body = { token, fullName: 'Test Colleague', password: PASSWORD, ...fields };
    return this.visitor.post('/api/v1/invitations/accept', body);
  }

  /** Someone who has been invited to the owner's dealership and has joined. */
  async member(owner, role, { email = uniqueEmail(), ...fields } = {}) {
    const token = await this.invite(owner, email, role);
    return new Dealer(this.url, await ok(this.acceptInvitation(token, fields)));
  }

  openKey(key) {
    return this.visitor.get(`/business/auth/verify-delegate-access/${key}`);
  }

  /** Someone who has come in by a new key of the owner's, which is their `key`. */
  async delegate(owner, terms = {}) {
    const key = await ok(owner.issueKey(terms));
    return Object.assign(new Dealer(this.url, await ok(this.openKey(key.key))), { key });
  }

  mailTo(email) {
    return ok(this.visitor.get('/dev/mail.json', { to: email }));
  }

  /** Waits for a mail whose subject matches, among those that came after the first `earlier`. */
  mailAbout(email, subject, earlier = 0) {
    return eventually(async () => {
      const mails = await this.mailTo(email);
      const later = mails.slice(0, mails.length - earlier);
      return later.find((mail) => mail.subject.match(subject)) ?? false;
    });
  }

  async mailedCode(email, earlier = 0) {
    return /\b\d{6}\b/.exec((await this.mailAbout(email, / code$/, earlier)).text)[0];
  }

  /** Makes a call that mails a code. Answers the call's data, with the `code` added. */
  async withCode(email, call) {
    const earlier = (await this.mailTo(email)).length;
    return { ...(await ok(call())), code: await this.mailedCode(email, earlier) };
  }

  async requestCode(email) {
    const send = () => this.visitor.post('/api/v1/buyer/codes', { email });
    return (await this.withCode(email, send)).code;
  }

  /** Answers `resetToken` and `code`. */
  beginReset(email) {
    const send = () => this.visitor.patch('/business/auth/send-otp-to-forgot-password', { email });
    return this.withCode(email, send);
  }

  async resetPassword(email, password, answers = {}) {
    const { resetToken, code: otp } = await this.beginReset(email);
    await ok(this.visitor.post('/business/auth/verify-email', { otp, resetToken }));
    const body = { email, password, resetToken, ...answers };
    await ok(this.visitor.patch('/business/auth/forgot-password', body));
  }

  async buyer({ email = uniqueEmail(), ...profile } = {}) {
    const body = { email, code: await this.requestCode(email), fullName: 'Test Buyer', ...profile };
    return new Buyer(this.url, await ok(this.visitor.post('/api/v1/buyer/sessions', body)));
  }

  /** A dealer, a car of theirs, and a buyer's offer on it. */
  async negotiation() {
    const [dealer, buyer] = await Promise.all([this.dealer(), this.buyer()]);
    const car = await dealer.addCar();
    return { dealer, buyer, car, offer: await ok(buyer.offer(car)) };
  }
}

export class Dealer extends Client {
  constructor(url, { user, token }) {
    super(url, token);
    Object.assign(this, { user, id: user._id, email: user.email });
  }

  async currentUser() {
    return (await ok(this.post('/business/auth/check-auth-status'))).user;
  }

  async addDealership() {
    return new Dealer(
      this.url,
      await ok(this.post('/api/business/v2/create', dealershipDetails())),
    );
  }

  async switchTo({ id }) {
    return new Dealer(this.url, await ok(this.get(`/api/business/v2/switch/${id}`)));
  }

  /** The audit log, newest first. */
  activity(filter = {}) {
    return ok(this.get('/api/v1/audit-events', { filter }));
  }

  /** The owner's view of a colleague's membership. */
  async membershipOf({ email }) {
    return (await ok(this.get('/api/v1/members'))).find((member) => member.email === email);
  }

  issueKey(terms = {}) {
    return this.post('/api/v1/delegate-keys', { label: 'Test key', expiresInHours: 1, ...terms });
  }

  createCar(fields = {}) {
    const form = toForm({ title: `Test car ${unique()}`, priceMinRange: 20_000, ...fields });
    return this.post(`/vehicle/business/create/${this.id}`, form);
  }

  /** Answers the car in the specification's shape, with `id` added. */
  async addCar(fields = {}) {
    const { vehicle } = await ok(this.createCar(fields));
    return { ...vehicle, id: vehicle._id };
  }

  car({ id }) {
    return ok(this.get(`/api/v1/vehicles/${id}`));
  }

  cars(filter = {}) {
    return ok(this.get('/api/v1/vehicles', { filter }));
  }

  offersOn({ id }) {
    return ok(this.get('/api/v1/offers', { filter: { vehicleId: id } }));
  }

  decide({ id }, status, extra = {}) {
    return this.post(`/offer/offer/accept-reject-counter-offer/${id}`, { status, ...extra });
  }

  close({ id }) {
    return this.get(`/offer/offer/close/${id}`);
  }

  say({ id }, body, extra = {}) {
    return this.post(`/chat/message/send/${id}`, { body, senderType: 'business', ...extra });
  }

  conversation({ id }, query = undefined) {
    return this.get(`/chat/message/get-conversation-by-business/${id}/${this.id}`, query);
  }

  toggleSync(isSyncOn, syncId = '') {
    const query = toQuery({ businessId: this.id, isSyncOn, syncId });
    return this.post(`/business/auth/toggle-sync${query}`);
  }

  async latestRun() {
    return (await ok(this.get('/api/v1/feed-runs', { range: [0, 0] })))[0];
  }

  /** The latest run, once it has come to rest. */
  settledRun(options = {}) {
    return eventually(async () => {
      const run = await this.latestRun();
      return !['queued', 'running'].includes(run.status) && run;
    }, options);
  }

  async sync(url) {
    await ok(this.toggleSync(true, url));
    return this.settledRun();
  }
}

export class Buyer extends Client {
  constructor(url, { buyer, token }) {
    super(url, token);
    Object.assign(this, buyer);
  }

  offer({ id }, amount = 18_000) {
    return this.post('/api/v1/buyer/offers', { vehicleId: id, amount });
  }

  say({ id }, body, extra = {}) {
    return this.post(`/api/v1/buyer/offers/${id}/messages`, { body, ...extra });
  }

  messages({ id }, query = undefined) {
    return this.get(`/api/v1/buyer/offers/${id}/messages`, query);
  }
}
