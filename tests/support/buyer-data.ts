import { SERVICES } from '@forecourt/contracts';
import { SecretBox } from '@forecourt/platform';
import { randomInt } from 'node:crypto';
import { eventually } from './eventually';
import { unique } from './marketplace';

export const deleteAccount = (buyer) => buyer.delete('/api/v1/buyer/account');

export const report = (buyer, { id }, terms = {}) =>
  buyer.post('/api/v1/buyer/listing-reports', { vehicleId: id, reason: 'fraud', ...terms });

/** A buyer whose details, and whose `words`, occur nowhere else. */
export async function traceableBuyer(market) {
  const buyer = await market.buyer({
    fullName: `Buyer${unique()}`,
    phoneNumber: `+1702${randomInt(2_000_000, 9_999_999)}`,
  });
  return Object.assign(buyer, { words: `Words${unique()}` });
}

export const secretBoxOf = (system) => new SecretBox({ settings: system.secrets });

/** The collections, of every service, that hold something of the buyer. Sealed payloads are opened. */
export async function tracesOf(system, { fullName, email, phoneNumber, words }) {
  const marks = [fullName, email, phoneNumber.slice(2), words];
  const box = secretBoxOf(system);
  const found = new Set();
  for (const service of SERVICES) {
    await system.withDatabase(service, async (db) => {
      for (const collection of await db.collections()) {
        const name = collection.collectionName;
        for await (const record of collection.find()) {
          const sealed = name === 'outbox' && record.payload;
          const text = JSON.stringify(record) + (sealed ? box.open(sealed) : '');
          if (marks.some((mark) => text.includes(mark))) found.add(`${service}/${name}`);
        }
      }
    });
  }
  return [...found];
}

export const untilNoTrace = (system, buyer) =>
  eventually(async () => expect(await tracesOf(system, buyer)).toEqual([]), {
    withinMs: 60_000,
    everyMs: 500,
  });
