import { randomUUID } from 'node:crypto';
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

  constructor(
    readonly url,
    readonly operatorLogin = { email: 'operator@demo.test', password: DEMO_PASSWORD },
  ) {
    this.visitor = new Client(url);
  }

  operator() {
    return (this.signedInOperator ??= ok(
      this.visitor.post('/api/v1/operator/sessions', this.operatorLogin),
    ).then(({ token }) => new Client(this.url, token)));
  }

  async review(dealer, decision) {
    return ok((await this.operator()).put(`/api/v1/operator/businesses/${dealer.id}`, decision));
  }

  /** Signed up and not yet approved. */
  async applicant(overrides = {}) {
    const body = signUpBody(overrides);
    return new Dealer(this.url, await ok(this.visitor.post('/business/auth/v2/sign-up', body)));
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

  mailTo(email) {
    return ok(this.visitor.get('/dev/mail.json', { to: email }));
  }

  /** The code in the newest mail, once more than `earlier` mails have come. */
  mailedCode(email, earlier = 0) {
    return eventually(async () => {
      const mails = await this.mailTo(email);
      return mails.length > earlier && /\b\d{6}\b/.exec(mails[0].text)[0];
    });
  }

  async requestCode(email) {
    const earlier = (await this.mailTo(email)).length;
    await ok(this.visitor.post('/api/v1/buyer/codes', { email }));
    return this.mailedCode(email, earlier);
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
