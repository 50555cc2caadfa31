import { MEGABYTE } from '@forecourt/contracts';
import writeExcelFile from 'write-excel-file/node';
import { readAll, refusalOf, rowsOf, vehiclesOf } from '../testing/read';
import { sheetData, workbook } from '../testing/workbook';

const HEADER = ['Stock', 'Make', 'Price'];
const cars = (...stocks) => sheetData([HEADER, ...stocks.map((stock) => [stock, 'Saab', '6500'])]);
const number = (value) => `<c><v>${value}</v></c>`;

test('title rows, gaps, totals, and numbers that mean what their format shows', async () => {
  const file = await writeExcelFile(
    [
      ['Northside Motors'],
      [],
      [null, 'Stock', 'Make', 'Price', 'Odometer', 'Sold Date'],
      [
        null,
        { value: 42, format: '0000' },
        'Saab',
        { value: 6500.5, format: '#,##0.00 "€"' },
        { value: 900, format: '0 "km"' },
      ],
      [],
      [null, 43, 'Saab', 100, null, { value: new Date('2024-03-01'), format: 'dd/mm/yyyy' }],
      [null, 'Total', null, 6600.5],
    ],
    { sheet: 'Cars' },
  ).toBuffer();
  expect(await readAll(file)).toMatchObject({
    format: 'Excel workbook, sheet "Cars"',
    rows: [
      {
        row: 4,
        key: 'stock:0042',
        vehicle: { priceCents: 650_050, currency: 'EUR', odometer: { unit: 'km' } },
      },
      { row: 6, key: 'stock:43', kind: 'sold' },
    ],
  });
});

test.each([
  [
    'a formula',
    '<c><f>A1*2</f><v>12499.999999999998</v></c>',
    { vehicle: { priceCents: 1_250_000 } },
  ],
  ['three decimals', number('812.125'), { vehicle: { priceCents: 81_213 } }],
  ['an exponent', number('1.2E4'), { vehicle: { priceCents: 1_200_000 } }],
  ['an empty formula', '<c t="str"><f>""</f><v/></c>', { vehicle: { priceCents: null } }],
  ['an error', '<c t="e"><v>#REF!</v></c>', { kind: 'rejected' }],
  ['a formula that was never calculated', '<c><f>A1*2</f></c>', { kind: 'rejected' }],
])('a price that is %s', async (_, cell, row) => {
  const file = workbook({ Cars: sheetData([HEADER, ['A', 'Saab', cell]]) });
  expect(await rowsOf(file)).toMatchObject([row]);
});

test('a VIN stored as a number serves, unless its digits were lost', async () => {
  const rows = [
    ['VIN', 'Make'],
    [number('1940375100123'), 'Saab'],
    [number('1.2345678901234568E+16'), 'Saab'],
  ];
  expect(await rowsOf(workbook({ Cars: sheetData(rows) }))).toMatchObject([
    { key: 'vin:1940375100123' },
    { key: null, message: expect.stringMatching(/rounded by a spreadsheet/) },
  ]);
});

test('a shared string is its runs, without phonetic guides', async () => {
  const strings =
    '<sst><si><r><t>One_x000D_\n</t></r><r><t>owner</t></r><rPh><t>no</t></rPh></si></sst>';
  const rows = [
    ['Stock', 'Make', 'Description'],
    ['A', 'Saab', '<c t="s"><v>0</v></c>'],
  ];
  const file = workbook({ Cars: sheetData(rows) }, { 'xl/strings.xml': strings });
  expect(await vehiclesOf(file)).toMatchObject([{ description: 'One\nowner' }]);
});

test('a link counts in a photo column, and nowhere else', async () => {
  const formula = '<c t="str"><f>HYPERLINK("https://p.invalid/2","View")</f><v>View</v></c>';
  const rows = sheetData([
    ['Stock', 'Make', 'Photo 1', 'Photo 2'],
    ['A', 'Saab', 'View', formula],
  ]);
  const links =
    '<hyperlinks><hyperlink ref="A2" r:id="l"/><hyperlink ref="C2" r:id="l"/></hyperlinks>';
  const relations =
    '<Relationships><Relationship Id="l" Type="x/hyperlink" Target="https://p.invalid/1" TargetMode="External"/></Relationships>';
  const file = workbook({ Cars: rows + links }, { 'xl/sheets/_rels/0.xml.rels': relations });
  expect(await vehiclesOf(file)).toMatchObject([
    { stockNumber: 'A', photoUrls: ['https://p.invalid/1', 'https://p.invalid/2'] },
  ]);
});

describe('among several sheets', () => {
  test('the one that lists the stock is read', async () => {
    const file = workbook({
      Notes: sheetData([['Ask Sam']]),
      'By make': sheetData([['Saab', '3', '19500']]),
      Sold: cars('S'),
      '(Hidden)': cars('H'),
      Blank: cars(),
      Lot: cars('A'),
    });
    expect(await vehiclesOf(file)).toMatchObject([{ stockNumber: 'A' }]);
  });

  test('sold cars are not listed because the stock has run out', async () => {
    expect(await rowsOf(workbook({ Lot: cars(), Sold: cars('S') }))).toEqual([]);
  });
});

test('a sheet with no header has its price asked for', async () => {
  const file = workbook({ Cars: sheetData([['YS3DD35N2V2000001', 'Saab', 'Aero', number(6500)]]) });
  expect((await readAll(file)).questions).toMatchObject([{ columnKeys: ['4-of-4'] }]);
});

test.each([
  ['two sheets of stock', { New: cars('N'), Used: cars('U') }, /several sheets.*"New" and "Used"/],
  ['no cells', { Cars: sheetData([]) }, /workbook is empty/],
  [
    'a cell far to the right',
    { Cars: sheetData([HEADER, ['<c r="XFD2"><v>1</v></c>']]) },
    /1,000 columns/,
  ],
  [
    'one huge string in every cell',
    { Cars: sheetData([HEADER, Array(3).fill('<c t="s"><v>0</v></c>')]) },
    /Row 2 is larger/,
  ],
  ['a string that is missing', { Cars: sheetData([HEADER, ['<c t="s"><v>1</v></c>']]) }, /damaged/],
])('a workbook with %s is refused', async (_, sheets, message) => {
  const strings = `<sst><si><t>${'x'.repeat(MEGABYTE / 2)}</t></si></sst>`;
  expect(await refusalOf(workbook(sheets, { 'xl/strings.xml': strings }))).toMatch(message);
});
