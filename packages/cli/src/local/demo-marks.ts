import { SERVICES } from '@forecourt/contracts';
import { DEMO_MARK_ID, META_COLLECTION, databaseName } from '@forecourt/platform/core';
import type { Db } from 'mongodb';
import { recordCollections, withMongo } from '../databases';

interface Mark {
  _id: string;
  complete: boolean;
}

const MARK = { _id: DEMO_MARK_ID };

const metaOf = (db: Db) => db.collection<Mark>(META_COLLECTION);

/** Demo data goes only into empty databases, and marks them so that production refuses them. */
export class DemoMarks {
  constructor(
    private readonly mongoUrl: string,
    private readonly dataPrefix: string,
  ) {}

  /** Says what the databases hold. Empty ones are marked, ready to be seeded. */
  prepare(): Promise<'empty' | 'demo' | 'other'> {
    return this.withDatabases(async (databases) => {
      const marks = await Promise.all(databases.map((db) => metaOf(db).findOne(MARK)));
      if (marks.some((mark) => mark?.complete)) return 'demo';

      if (marks.every((mark) => mark !== null)) {
        // The gateway opens only after seeding, so an unfinished seed holds nothing of anyone's.
        await Promise.all(databases.map(emptyOut));
        return 'empty';
      }
      if ((await Promise.all(databases.map(holdsRecords))).includes(true)) return 'other';
      await Promise.all(databases.map((db) => mark(db, false)));
      return 'empty';
    });
  }

  async finish(): Promise<void> {
    await this.withDatabases((databases) => Promise.all(databases.map((db) => mark(db, true))));
  }

  private withDatabases<Result>(use: (databases: Db[]) => Promise<Result>): Promise<Result> {
    return withMongo(this.mongoUrl, (client) =>
      use(SERVICES.map((name) => client.db(databaseName(this.dataPrefix, name)))),
    );
  }
}

async function mark(db: Db, complete: boolean): Promise<void> {
  await metaOf(db).updateOne(MARK, { $set: { complete } }, { upsert: true });
}

async function holdsRecords(db: Db): Promise<boolean> {
  const firsts = await Promise.all((await recordCollections(db)).map((each) => each.findOne()));
  return firsts.some((record) => record !== null);
}

async function emptyOut(db: Db): Promise<void> {
  await Promise.all((await recordCollections(db)).map((each) => each.deleteMany()));
}
