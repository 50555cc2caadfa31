import type { Model, QueryFilter, UpdateQuery } from 'mongoose';
import { isDuplicateKey } from './records';

/** Keeps a local copy of another service's record, ignoring a version older than the one held. */
export async function upsertIfNewer<Copy extends { _id: string; version: number }>(
  model: Model<Copy>,
  { _id, ...state }: Copy,
): Promise<void> {
  const older = { _id, version: { $lt: state.version } } as QueryFilter<Copy>;
  const update = { $set: state } as UpdateQuery<Copy>;
  try {
    await model.updateOne(older, update, { upsert: true });
  } catch (error) {
    if (!isDuplicateKey(error)) throw error;
    // A copy exists. It may have been inserted this instant, by an event older than this one.
    await model.updateOne(older, update);
  }
}
