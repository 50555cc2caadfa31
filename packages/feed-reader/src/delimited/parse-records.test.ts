import fc from 'fast-check';
import { Readable } from 'node:stream';
import { parseRecords } from './parse-records';
import { RecordParser } from './record-parser';

const text = (characters) => fc.string({ unit: fc.constantFrom(...characters), maxLength: 6 });
const cell = fc.oneof(
  { weight: 10, arbitrary: text('a é=\0') },
  { weight: 10, arbitrary: text('a ,"\n=').map((value) => `"${value.replaceAll('"', '""')}"`) },
  { weight: 1, arbitrary: text('a ,"\n') },
);
const file = fc
  .array(fc.array(cell, { maxLength: 4 }), { maxLength: 8 })
  .map((rows) => rows.map((cells) => cells.join()).join('\n'));

const outcome = (records) =>
  records.then(
    (list) => list.filter(({ cells }) => cells.some(Boolean)),
    (error) => error.message,
  );

test('the fast path gives what csv-parse gives', () =>
  fc.assert(
    fc.asyncProperty(file, fc.nat(40), async (file, cut) => {
      const chunks = Readable.from([file.slice(0, cut), file.slice(cut)].filter(Boolean));
      const fast = Readable.from(parseRecords(chunks, ',', 1)).toArray();
      const parser = new RecordParser(',', 1);
      const slow = async () => [...(await parser.write(file)), ...(await parser.end())];
      expect(await outcome(fast.then((batches) => batches.flat()))).toEqual(await outcome(slow()));
    }),
    { seed: 20_240_301, numRuns: 1000 },
  ));
