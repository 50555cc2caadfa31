import { SERVICES } from '@forecourt/contracts';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { URI } from 'otpauth';
import { choosePort } from '../../packages/cli/src/local/ports';
import { Client, ok } from '../support/client';
import { eventually } from '../support/eventually';
import { Marketplace, PASSWORD } from '../support/marketplace';
import { FORECOURT, System, launch, temporaryFolder } from '../support/system';
import { answerTo, checksumOf, differences, picturesIn } from './support/answers';
import { Dump } from './support/dump';

const DUMPS = join(__dirname, 'dumps');

/** What differs for a reason, as patterns of `differences`. */
const EXPECTED_CHANGES = [
  // These came after the answers were recorded.
  /→ "Renamed Motors"$/,
  /\.lastUsedAt: /,
  // Counted up to today.
  /\.daysListed: /,
  // A finished deal is not unanswered.
  /\.unanswered: (3 → 1|1 → 0)$/,
];

const newSystem = async () =>
  new System(await choosePort(), temporaryFolder(), { settings: { FEED_PHOTOS: 'link' } });

describe.each(readdirSync(DUMPS))('%s', (name) => {
  const dump = new Dump(join(DUMPS, name));
  const { tokens, facts, pictures } = dump.recorded;
  let system, market;

  async function changesIn(answers, tokenOf = (caller) => tokens[caller]) {
    const changes = [];
    for (const { caller, path, body } of answers) {
      const now = await answerTo(system.url, tokenOf(caller), path);
      const place = `${caller} ${path}`;
      if (now.status === 200) changes.push(...differences(body, now.body, place));
      else changes.push(`${place}: ${now.status} ${now.body.message}`);
    }
    return changes.filter((change) => !EXPECTED_CHANGES.some((reason) => reason.test(change)));
  }

  async function expectPicturesOf(answers) {
    const addresses = picturesIn(answers);
    expect(addresses.length).toBeGreaterThan(4);
    for (const address of addresses) {
      const checksum = await checksumOf(system.url, undefined, address);
      expect({ address, checksum }).toEqual({ address, checksum: pictures[address] });
    }
  }

  describe('as a data folder', () => {
    const answers = dump.refresh(dump.recorded.answers);

    beforeAll(async () => {
      system = await newSystem();
      await dump.writeFolderTo(system.dataDir);
      await system.up();
      market = new Marketplace(system.url);
    }, 300_000);

    afterAll(() => system.dispose());

    test('delivers the mail and events that were waiting', async () => {
      await market.mailAbout('late@example.test', /^Join Renamed Motors/);
      const storefront = () => ok(market.visitor.get(`/api/v1/storefronts/${facts.renamedId}`));
      await eventually(async () => JSON.stringify(await storefront()).includes('Renamed Motors'));
      for (const service of SERVICES) {
        const waiting = () =>
          system.withDatabase(service, (db) => db.collection('outbox').findOne());
        await eventually(async () => expect(await waiting()).toBeNull());
      }
    });

    test('gives every session and key the answers that the release gave', async () => {
      expect(answers.length).toBeGreaterThan(100);
      expect(await changesIn(answers)).toEqual([]);
    });

    test('serves the same pictures', () => expectPicturesOf(answers));

    test('lets passwords, second steps and invitations in', async () => {
      expect((await market.logIn(facts.dealerEmail)).id).toBe(facts.dealerId);
      const { email, uri } = facts.twoStep;
      const logIn = (otp) =>
        market.visitor.post('/business/auth/v2/login', { email, password: PASSWORD, otp });
      expect((await logIn()).status).toBe(401);
      expect(
        (await logIn(URI.parse(uri).generate({ timestamp: Date.now() + 30_000 }))).status,
      ).toBe(200);
      expect((await ok(market.acceptInvitation(facts.invitation))).user._id).toBe(facts.dealerId);
    });

    test('goes on with an open negotiation', async () => {
      const [buyer, dealer] = [tokens.buyer, tokens.dealer].map(
        (token) => new Client(system.url, token),
      );
      const { id, vehicleId } = (await ok(buyer.get('/api/v1/buyer/offers'))).find(
        ({ action }) => action === 'buyer',
      );
      await ok(buyer.post(`/api/v1/buyer/offers/${id}/actions`, { action: 'accept' }));
      await ok(dealer.post(`/api/v1/offers/${id}/close`));
      await eventually(async () =>
        expect(await ok(dealer.get(`/api/v1/vehicles/${vehicleId}`))).toMatchObject({
          sellingStatus: 'sold',
          soldPrice: 19_000,
        }),
      );
    });
  });

  describe('as a backup', () => {
    // Its dates cannot be moved, so only what never runs out is compared.
    const answers = dump.recorded.answers.filter(
      ({ caller, path }) =>
        caller === 'dealer' && /\/(vehicles\/\w+|members|saved-replies|blocked-buyers)$/.test(path),
    );

    beforeAll(async () => {
      system = await newSystem();
      dump.writeFilesTo(system.dataDir);
      const restore = launch([...FORECOURT, 'restore', dump.backup], {
        FORECOURT_DATA_DIR: system.dataDir,
      });
      if ((await restore.exited) !== 0) throw new Error(restore.output);
      await system.up();
    }, 300_000);

    afterAll(() => system.dispose());

    test('restores the inventory, its photos and the team', async () => {
      const { token } = await new Marketplace(system.url).logIn(facts.dealerEmail);
      expect(await changesIn(answers, () => token)).toEqual([]);
      await expectPicturesOf(answers);
    });
  });
});

test('a lost record, a lost field and a changed value are all noticed', () => {
  const before = [{ id: 'a', price: 1, vin: 'V' }, { id: 'b' }];
  expect(differences(before, [{ id: 'new' }, { id: 'a', price: 2, extra: true }])).toEqual([
    '.a.price: 1 → 2',
    '.a.vin: "V" → undefined',
    '.b: {"id":"b"} → undefined',
  ]);
});
