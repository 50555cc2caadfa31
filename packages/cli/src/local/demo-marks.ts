// Demo data goes only into empty databases, and marks them so that production refuses them.
import { DEMO_MARK_ID, META_COLLECTION } from '@forecourt/platform/core';
import type { Db } from 'mongodb';
import { databasesOf, recordCollections, withMongo } from '../databases';

const MARK = { _id: DEMO_MARK_ID };
const metaOf = (db: Db) => db.collection<{ _id: string; complete: boolean }>(META_COLLECTION);

/** Says what the databases hold. Empty ones are marked, ready to be seeded. */
export function prepareForDemo(url: string, prefix: string): Promise<'empty' | 'demo' | 'other'> {
  return withMongo(url, async (client) => {
    const databases = databasesOf(client, prefix);
    const marks = await Promise.all(databases.map((db) => metaOf(db).findOne(MARK)));
    if (marks.some((mark) => mark?.complete)) return 'demo';

    if (marks.every((mark) => mark !== null)) {
      // The gateway opens only after seeding, so an unfinished seed holds nothing of anyone's.
      await Promise.all(databases.map(emptyOut));
      return 'empty';
    }
    if ((await Promise.all(databases.map(holdsRecords))).includes(true)) return 'other';
    await mark(databases, false);
    return 'empty';
  });
}

export const markDemoComplete = (url: string, prefix: string) =>
  withMongo(url, (client) => mark(databasesOf(client, prefix), true));

async function mark(databases: Db[], complete: boolean): Promise<void> {
  const change = { $set: { complete } };
  await Promise.all(databases.map((db) => metaOf(db).updateOne(MARK, change, { upsert: true })));
}

async function holdsRecords(db: Db): Promise<boolean> {
  const firsts = await Promise.all((await recordCollections(db)).map((each) => each.findOne()));
  return firsts.some((record) => record !== null);
}

async function emptyOut(db: Db): Promise<void> {
  await Promise.all((await recordCollections(db)).map((each) => each.deleteMany()));
}
