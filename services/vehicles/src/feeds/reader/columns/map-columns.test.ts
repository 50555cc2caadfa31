import { refusalOf, rowWith } from '../testing/read';

test.each([
  [{ ' VEHICLE_YEAR ': '1994', 'Trim Level': 'SE' }, { title: '1994 Saab 900 SE' }],
  [
    { 'g:mileage': '5', extColour: 'Red', INTERIORCOLOR: 'Tan' },
    { odometer: { value: 5 }, exterior: 'Red', interior: 'Tan' },
  ],
  [
    { 'Model Code': 'X1', 'Drivetrain Desc': 'FWD' },
    { model: '900', driveTrain: 'FWD' },
  ],
  [{ Style: 'Turbo S' }, { trim: 'Turbo S', bodyStyle: null }],
  [{ Style: 'Convertible' }, { trim: null, bodyStyle: 'Convertible' }],
  [{ Series: 'SE' }, { trim: 'SE' }],
  [{ Series: '9 Series', Trim: '' }, { trim: null }],
  [{ Type: 'Used' }, { condition: 'used', bodyStyle: null }],
  [{ Type: 'Sedan' }, { condition: null, bodyStyle: 'Sedan' }],
  [{ 'New/Used': 'N' }, { condition: 'new' }],
  [{ 'Is New': 'N' }, { condition: 'used' }],
  [{ Condition: 'Excellent', state_of_vehicle: 'CPO' }, { condition: 'certified' }],
  [{ Condition: 'Used.', Certified: 'Yes' }, { condition: 'certified' }],
  [{ Title: 'Salvage' }, { title: 'Saab 900' }],
  [{ Title: 'A lovely Saab' }, { title: 'A lovely Saab' }],
  [{ Name: 'Northside Motors' }, { title: 'Saab 900' }],
  [{ Comments: 'Clean' }, { description: 'Clean' }],
  [{ Description: '', Comments: 'Paid 900', Notes: 'Paid 900' }, { description: null }],
  [{ Photos: '12' }, { photoUrls: [] }],
  [
    { Media: 'https://p.invalid/a.jpg', Logo: 'https://p.invalid/l.png' },
    { photoUrls: ['https://p.invalid/a.jpg'] },
  ],
  [
    { Image10: 'http://p/10', Image2: 'http://p/2', 'Main Photo': 'http://p/0' },
    { photoUrls: ['http://p/0', 'http://p/2', 'http://p/10'] },
  ],
])('%j', async (columns, vehicle) => {
  expect(await rowWith({ Price: '1000', ...columns })).toMatchObject({ vehicle, warnings: [] });
});

test.each([
  'Cost',
  'Cost Price',
  'Invoice Price',
  'Wholesale Price',
  'Purchase Price',
  'Book Value',
  'MSRP',
  'Suggested Retail Price',
  'Monthly Payment',
  'Price Per Month',
  'Other Price/Cost',
])('%s is neither the price nor stored', async (heading) => {
  const row = await rowWith({ [heading]: '7777' });
  expect(row).toMatchObject({ warnings: [expect.stringMatching(/no asking price column/)] });
  expect(JSON.stringify(row)).not.toContain('7777');
});

test.each(['Inv Price', 'Unit Price', 'Dealer Price', 'price_cents'])(
  'the dealer is asked about %s when no other price is given',
  async (heading) => {
    expect(await refusalOf(`Stock,Make,${heading}\nA,Saab,7777\n`)).toContain(`"${heading}"`);
  },
);

test.each([
  [{ Status: 'SOLD' }, 'sold'],
  [{ availability: 'out_of_stock' }, 'sold'],
  [{ 'Is Sold': 'Y' }, 'sold'],
  [{ 'Sold Date': '3/4/2024' }, 'sold'],
  [{ Price: 'Sold' }, 'sold'],
  [{ Status: 'Unsold', Sold: 'No', 'Sold Date': '1/1/1900' }, 'vehicle'],
])('%j is %s', async (columns, kind) => {
  expect(await rowWith(columns)).toMatchObject({ kind, key: 'stock:S1' });
});
