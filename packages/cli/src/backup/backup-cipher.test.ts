import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { BackupCipher } from './backup-cipher';

const cipher = new BackupCipher('a key');
const content = randomBytes(100);

const inChunksOf = (size, bytes) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_unused, index) =>
    bytes.subarray(index * size, (index + 1) * size),
  );

test.each([1, 5, 12, 16, 17, 1000])('a file reads back in chunks of %i bytes', async (size) => {
  for (const plain of [content, Buffer.alloc(0)]) {
    const file = await buffer(cipher.encrypt('a', inChunksOf(size, plain)));
    expect(await buffer(cipher.decrypt('a', inChunksOf(size, file)))).toEqual(plain);
  }
});

test('a file that was changed, cut or moved, or is under another key, is refused', async () => {
  const file = await buffer(cipher.encrypt('a', [content]));
  const read = (bytes, path = 'a', under = cipher) => buffer(under.decrypt(path, [bytes]));

  for (const [index, byte] of file.entries()) {
    await expect(read(Buffer.from(file).fill(byte ^ 1, index, index + 1))).rejects.toThrow();
    await expect(read(file.subarray(0, index))).rejects.toThrow();
  }
  await expect(read(file, 'b')).rejects.toThrow();
  await expect(read(file, 'a', new BackupCipher('another key'))).rejects.toThrow();
});
