import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Runs a command's function in this process. Answers its result or its error, and what it printed. */
export async function printedBy(command) {
  const lines = [];
  const spies = ['log', 'warn'].map((method) =>
    jest.spyOn(console, method).mockImplementation((line) => lines.push(line)),
  );
  try {
    return { result: await command(), lines };
  } catch (error) {
    return { error: error.message, lines };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** Every collection's options, indexes and documents, the last as their very bytes. */
export async function contentsOf(db, atClusterTime = undefined) {
  const contents = {};
  for (const { name, options } of await db.listCollections().toArray()) {
    const readConcern = atClusterTime && { readConcern: { level: 'snapshot', atClusterTime } };
    const cursor = db.runCursorCommand(
      { find: name, sort: { _id: 1 }, ...readConcern },
      { raw: true },
    );
    const indexes = await db.collection(name).indexes();
    contents[name] = {
      options,
      indexes: indexes.sort((one, other) => one.name.localeCompare(other.name)),
      documents: (await cursor.toArray()).map((bytes) => bytes.toString('base64')),
    };
  }
  return contents;
}

export const pathsUnder = (folder) =>
  readdirSync(folder, { recursive: true }).map((path) => join(folder, path));

/** Each file's checksum, by its path in the folder. */
export function filesUnder(folder) {
  const files = pathsUnder(folder).filter((path) => statSync(path).isFile());
  const sha256 = (path) => createHash('sha256').update(readFileSync(path)).digest('hex');
  return Object.fromEntries(files.map((path) => [path.slice(folder.length + 1), sha256(path)]));
}

export const manifestOf = (backup) =>
  JSON.parse(readFileSync(join(backup, 'manifest.json'), 'utf8'));
