import { mkdtempSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { DiskStorage } from './disk-storage';

const [KEY, OTHER] = ['a', 'b'].map((digit) => `${digit.repeat(32)}.jpg`);

let root, disk;

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'forecourt-test-'));
  disk = new DiskStorage(root);
});
afterEach(() => rmSync(root, { recursive: true }));

function age(path, hours) {
  const then = new Date(Date.now() - hours * 3_600_000);
  utimesSync(join(root, path), then, then);
}

test('a removed file is out of sight at once, and deleted a day after its removal', async () => {
  for (const key of [KEY, OTHER]) await disk.put(key, Buffer.from(key));
  age(`aa/${KEY}`, 100);
  age(`bb/${OTHER}`, 100);
  await disk.remove(KEY);
  await disk.purge();
  expect(await disk.get(KEY)).toBeNull();
  expect(await text((await disk.getEvenIfRemoved(KEY)).content)).toBe(KEY);

  age(`removed/${KEY}`, 23);
  await disk.purge();
  expect(readdirSync(join(root, 'removed'))).toEqual([KEY]);

  age(`removed/${KEY}`, 25);
  await disk.purge();
  expect(await disk.getEvenIfRemoved(KEY)).toBeNull();
  expect(await text((await disk.get(OTHER)).content)).toBe(OTHER);
});

test('removing a file twice, or one that never was, is no error', async () => {
  await disk.put(KEY, Buffer.from('photo'));
  await Promise.all([KEY, KEY, OTHER].map((key) => disk.remove(key)));
  expect(readdirSync(join(root, 'removed'))).toEqual([KEY]);
});
