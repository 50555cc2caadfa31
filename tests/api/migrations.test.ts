import { log } from '@forecourt/platform/core';
import { migrate } from '../../packages/platform/src/database/migrations';
import { unique } from '../support/marketplace';
import { system } from '../support/shared';

log.level = 'silent';

const inNewDatabase = (use) => system.withDatabase(`test_${unique()}`, use);

const noting = (number, ran) => ({
  number,
  summary: 'a test',
  async up(db) {
    ran.push(number);
    await db.collection('notes').insertOne({ number });
  },
});

test('replicas that start together run each migration once, in order', () =>
  inNewDatabase(async (db) => {
    const ran = [];
    await Promise.all([1, 2, 3].map(() => migrate(db, [noting(1, ran), noting(2, ran)])));
    await migrate(db, [noting(1, ran), noting(2, ran), noting(3, ran)]);
    expect(ran).toEqual([1, 2, 3]);
  }));

test('a failed migration frees the lock and is tried again', () =>
  inNewDatabase(async (db) => {
    const ran = [];
    const failing = { number: 2, summary: 'fails', up: () => Promise.reject(new Error('No disk')) };
    await expect(migrate(db, [noting(1, ran), failing])).rejects.toThrow('No disk');
    await migrate(db, [noting(1, ran), noting(2, ran)]);
    expect(ran).toEqual([1, 2]);
  }));

test('the lock of a process that died is taken over', () =>
  inNewDatabase(async (db) => {
    const ran = [];
    await db
      .collection('meta')
      .insertOne({ _id: 'migration-lock', leaseId: 'gone', until: new Date() });
    await migrate(db, [noting(1, ran)]);
    expect(ran).toEqual([1]);
  }));

test('data that is newer than the code is refused', () =>
  inNewDatabase(async (db) => {
    await migrate(db, [noting(1, []), noting(2, [])]);
    await expect(migrate(db, [noting(1, [])])).rejects.toThrow(
      'at version 2, but this release knows only 1',
    );
  }));

test('a new database starts at the baseline, and one that is older than it is refused', () =>
  inNewDatabase(async (db) => {
    const ran = [];
    await migrate(db, [noting(3, ran), noting(4, ran)]);
    await migrate(db, [noting(4, ran), noting(5, ran)]);
    expect(ran).toEqual([3, 4, 5]);
    await expect(migrate(db, [noting(6, ran)])).rejects.toThrow('older than the first release');
  }));
