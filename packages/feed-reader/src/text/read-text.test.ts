import { inChunks, vehiclesOf } from '../testing/read';

const latin1 = (text) => Buffer.from(text, 'latin1');

test('a byte-order mark before a quoted heading', async () => {
  expect(await vehiclesOf('\uFEFF"VIN","Make"\nAB1234,Saab\n')).toMatchObject([{ vin: 'AB1234' }]);
});

test('Windows-1252 whose first odd byte comes late', async () => {
  const plain = Array.from({ length: 8000 }, (_, index) => `${index + 1},Saab,Plain\n`).join('');
  const file = latin1(`Stock,Make,Description\n${plain}Z,Saab,Owner\x92s Bose\xAE`);
  expect((await vehiclesOf(file)).at(-1).description).toBe('Owner’s Bose®');
});

test.each(['latin1', 'utf8'])('an accent in %s after megabytes of ASCII', async (encoding) => {
  const plain = Array.from({ length: 3000 }, (_, index) => `S${index},Saab,${'x'.repeat(1000)}\n`);
  const file = Buffer.from(`Stock,Make,Description\n${plain.join('')}Z,Saab,Coupé`, encoding);
  expect((await vehiclesOf(file)).at(-1).description).toBe('Coupé');
});

test('text that starts like a bitmap is still text', async () => {
  expect(await vehiclesOf('BMW stock list\nStock,Make\nA,BMW\n')).toHaveLength(1);
});

test('UTF-8 and Windows-1252 in one line, a byte at a time', async () => {
  const file = Buffer.concat([Buffer.from('Stock,Make,Model\r\nA,Škoda,'), latin1('Coup\xE9\r\n')]);
  expect(await vehiclesOf(inChunks(file, [1]))).toMatchObject([{ make: 'Škoda', model: 'Coupé' }]);
});

test('mixed line ends, and the end mark of DOS', async () => {
  expect(await vehiclesOf('Stock,Make\rA,Saab\r\nB,Saab\nC,Saab\r\r\n\x1A')).toHaveLength(3);
});
