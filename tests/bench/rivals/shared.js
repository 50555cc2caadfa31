import { MongoClient } from 'mongodb';
import { createPublicKey } from 'node:crypto';

export const client = new MongoClient(process.env.MONGO_URL, { writeConcern: { w: 'majority' } });
export const cars = client.db('forecourt_vehicles').collection('vehicles');

/** A key object spares parsing the key on every request, as it does in the product. */
export const publicKey = createPublicKey({
  key: Buffer.from(process.env.JWT_PUBLIC_KEY, 'base64url'),
  format: 'der',
  type: 'spki',
});

/** The product's index, and the fields that its list reads. */
export const hint = { businessId: 1, archivedBy: 1, _id: -1 };
export const projection = JSON.parse(process.env.LIST_FIELDS);

/** Tells the benchmark where to find this server, which ends when the benchmark lets go of it. */
export function announce(server) {
  process.send(server.address().port);
  process.on('disconnect', () => process.exit());
}
