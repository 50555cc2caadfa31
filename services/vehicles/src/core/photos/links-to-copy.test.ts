import { contentChanges, newVehicle } from '../vehicle.record';
import { DUE_NOW, linksToCopy } from './links-to-copy';

const linked = (...urls) => urls.map((sourceUrl) => ({ sourceUrl }));

test('names that are reserved for examples are never looked up', () => {
  const examples = linked(
    'https://photos.invalid/1.jpg',
    'http://a.b.TEST:8080/1.jpg',
    'https://cdn.example.?1',
    'https://example.com/1.jpg',
    'https://www.example.org',
  );
  const real = ['https://test.cars.ca/a.test/', 'https://myexample.com/1', 'http://127.0.0.1/1'];
  expect(linksToCopy([...examples, ...linked(...real)])).toEqual(real);
});

test('a car is queued when its photos change, and by no other change', () => {
  const photos = linked('http://127.0.0.1/1.jpg');
  const vehicle = newVehicle({ title: 'Old timer', make: null, odometer: null, photos });
  const givenUp = { ...vehicle, photosDueAt: null };
  const more = [...photos, ...linked('http://127.0.0.1/2.jpg')];

  expect(vehicle.photosDueAt).toBe(DUE_NOW);
  expect(contentChanges(givenUp, { photos })).toEqual({});
  expect(contentChanges(givenUp, { photos: more }).photosDueAt).toBe(DUE_NOW);
});
