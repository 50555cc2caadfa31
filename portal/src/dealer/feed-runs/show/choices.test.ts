import { answers, fieldOf, toRequest, withAnswer, withChoice } from './choices';

const NONE = new Map();
const column = (key, field, isChosen = false) => ({ key, field, isChosen });

test('a field moves to its chosen column, and only an earlier choice is taken back', () => {
  const columns = [
    column('guessed', 'price'),
    column('earlier', 'odometer', true),
    column('photo 1', 'photos'),
    ...['a', 'b', 'c', 'd'].map((key) => column(key, null)),
  ];
  const choices = Object.entries({ a: 'price', b: 'price', c: 'odometer', d: 'photos' }).reduce(
    (sofar, [key, field]) => withChoice(sofar, key, field),
    NONE,
  );
  expect(columns.filter((one) => fieldOf(choices, one)).map(({ key }) => key)).toEqual([
    'photo 1',
    'b',
    'c',
    'd',
  ]);
  expect(toRequest(choices, columns)).toEqual([
    { key: 'earlier', field: null },
    { key: 'b', field: 'price' },
    { key: 'c', field: 'odometer' },
    { key: 'd', field: 'photos' },
  ]);
});

test('a question is answered by one of its columns or by none, and a side answer stays', () => {
  const question = { columnKeys: ['a', 'b', 'c'], fields: ['price', 'odometer'] };
  const aside = withChoice(NONE, 'c', 'odometer');
  expect(answers(aside, question)).toBe(false);

  const none = withAnswer(aside, 'price', null, question.columnKeys);
  expect(Object.fromEntries(none)).toEqual({ a: null, b: null, c: 'odometer' });
  const one = withAnswer(none, 'price', 'b', question.columnKeys);
  expect(Object.fromEntries(one)).toEqual({ b: 'price', c: 'odometer' });
  expect([answers(none, question), answers(one, question)]).toEqual([true, true]);
});
