import { refusalOf, rowsOf, vehiclesOf } from '../testing/read';

const HEADER = 'Stock,Year,Make,Price,Description\n';
const VIN = 'YS3DD35N2V2000001';
const verdicts = async (file) => (await rowsOf(file)).map(({ kind, row, key }) => [kind, row, key]);

test('rows keep their line numbers among titles, gaps, line breaks and totals', async () => {
  const file = `"Stock, March\n\n${HEADER}A,1990,Saab,100,"two\nlines"\n\n,,,,\n-----\n${HEADER}B,1991,Saab,200,\nTotal,,,300,\n,,,300,\nGenerated on 1 March`;
  expect(await verdicts(file)).toEqual([
    ['vehicle', 4, 'stock:A'],
    ['vehicle', 10, 'stock:B'],
  ]);
});

test.each([
  ['a sep= line', 'sep=^\nStock^Make^Price\nA^Saab^12,500\n'],
  ['tildes', 'Stock~Make~Price\nA~Saab~12,500\n'],
  ['unit separators', 'Stock\x1FMake\x1FPrice\nA\x1FSaab\x1F12,500\n'],
  ['spaces', 'Stock Make Price\nA Saab "12 500"\n'],
  ['commas in a semicolon file', 'Stock;Make;Price;Tax, fees, other\nA;Saab;12.500,00;1,2,3\n'],
  ['spaces around quotes', 'Stock, "Make" , Price\n="A", "Saab" , "12,500"\n'],
  ['a wrapped heading', '"Stock\nNumber",Make,Price\nA,Saab,12500\n'],
  ['a separator after the header', 'Stock,Make,Price,\nA,Saab,12500\n'],
  ['a separator after each row', 'Stock,Make,Price\nA,Saab,12500,\n'],
  ['empty columns at the sides', ',Stock,Make,Price,,\n,A,Saab,12500,,\n'],
])('%s', async (_, file) => {
  expect(await vehiclesOf(file)).toMatchObject([
    { stockNumber: 'A', make: 'Saab', priceCents: 1_250_000 },
  ]);
});

test('stray quotes in unquoted values stay where they are', async () => {
  const texts = ['20" wheels', 'clean', '8" screen', '"Best" in town'];
  const file = HEADER + texts.map((text, index) => `S${index},1990,Saab,100,${text}\n`).join('');
  expect((await vehiclesOf(file)).map(({ description }) => description)).toEqual(texts);
});

test('a stray quote far into a file changes no row and no line number', async () => {
  const line = (index) => `S${index},1990,Saab,100,${index === 5000 ? '20" wheels' : '"a\nb"'}\n`;
  const rows = await rowsOf(HEADER + Array.from({ length: 20_000 }, (_, n) => line(n)).join(''));
  expect(rows).toHaveLength(20_000);
  expect(rows[5000]).toMatchObject({ row: 10_002, vehicle: { description: '20" wheels' } });
  expect(rows.at(-1)).toMatchObject({ row: 39_999, key: 'stock:S19999' });
});

test('a stray opening quote never swallows cars unnoticed', async () => {
  const file = `${HEADER}A,1990,Saab,100,"Nice\nB,1991,Saab,200,clean\nC,1992,Saab,300,screen 8"\n`;
  expect(await refusalOf(file)).toMatch(/line 2 is not closed until line 4/);
});

describe('a row of the wrong width', () => {
  const good = 'G,1990,Saab,100,\nH,1990,Saab,100,\n';

  test.each([
    ['an unquoted thousands mark', 'A,1990,Saab,12,500,'],
    ['an unquoted comma', 'A,1990,Saab,100,clean, fast'],
    ['a missing value', 'A,1990,100,clean'],
  ])('%s is rejected, with its key', async (_, row) => {
    expect((await rowsOf(`${HEADER}${row}\n${good}`))[0]).toMatchObject({
      kind: 'rejected',
      key: 'stock:A',
      message: expect.stringMatching(/values where 5 are expected/),
    });
  });

  test('unquoted thousands marks in every row are not taken for a habit', async () => {
    expect(await vehiclesOf(`${HEADER}A,1990,Saab,12,500,\nB,1990,Saab,9,900,\n`)).toEqual([]);
  });

  test('a shifted VIN is still a key, and a shifted stock number is not', async () => {
    const file = `Make,Stock,VIN\nSaab, AB,A,${VIN}\nSaab, AB,B,\n`;
    expect(await verdicts(file)).toEqual([
      ['rejected', 2, `vin:${VIN}`],
      ['rejected', 3, null],
    ]);
  });

  test('is read when the file always drops empty cells at the end', async () => {
    const file = `${HEADER}A,1990,Saab,100\nB,1990,Saab\nC,1990,Saab,300,clean\n`;
    expect((await vehiclesOf(file)).map((car) => car.priceCents)).toEqual([10_000, null, 30_000]);
  });
});
