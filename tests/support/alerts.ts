import { eventually } from './eventually';

/**
 * Moves the alerts of a dealership or a buyer on by some minutes, and waits until every mail that
 * this gives has been delivered. So a mail that is missing afterwards was never written.
 */
export function letMinutesPass(system, { id: audienceId }, minutes) {
  const earlier = (field) => [
    { $set: { [field]: { $subtract: [`$${field}`, minutes * 60_000] } } },
  ];
  return system.withDatabase('offers-chat', async (db) => {
    const isEmpty = async (name, filter) => !(await db.collection(name).findOne(filter));
    const session = db.client.startSession();
    await session.withTransaction(async () => {
      await db
        .collection('alertpauses')
        .updateOne({ _id: audienceId }, earlier('until'), { session });
      await db.collection('alerts').updateMany({ audienceId }, earlier('dueAt'), { session });
    });
    await session.endSession();
    await eventually(() => isEmpty('alerts', { audienceId, dueAt: { $lte: new Date() } }));
    const written = { channel: 'mail', dueAt: { $ne: null }, createdAt: { $lte: new Date() } };
    await eventually(() => isEmpty('outbox', written));
  });
}
