import { MESSAGE_STATUS } from '@forecourt/contracts';
import { completeThrough, hasGap, mergeMessages, track, transcript } from './conversation';

const { sending, sent, failed } = MESSAGE_STATUS;

const message = (sequence, fields = {}) => ({
  id: `message-${sequence}`,
  sequence,
  body: `number ${sequence}`,
  senderType: 'buyer',
  clientId: null,
  ...fields,
});
const numbered = (...sequences) => sequences.map((sequence) => message(sequence));

describe('merging', () => {
  test('orders by sequence, whatever the order of arrival', () => {
    expect(mergeMessages(numbered(2, 10), numbered(9, 1))).toEqual(numbered(1, 2, 9, 10));
  });

  test('keeps one copy of a message that arrives twice', () => {
    expect(mergeMessages(numbered(1, 2), numbered(2, 3, 3))).toEqual(numbered(1, 2, 3));
  });
});

test.each([
  { sequences: [], through: 0, gap: false },
  { sequences: [1, 2, 3], through: 3, gap: false },
  { sequences: [1, 2, 5], through: 2, gap: true },
  { sequences: [2, 3], through: 0, gap: true },
])('catching up on $sequences starts after $through', ({ sequences, through, gap }) => {
  expect(completeThrough(numbered(...sequences))).toBe(through);
  expect(hasGap(numbered(...sequences))).toBe(gap);
});

describe('outgoing messages', () => {
  const first = { clientId: 'a', body: 'Hello', status: failed };
  const second = { clientId: 'b', body: 'Anyone there?', status: sending };

  test('follow the stored ones', () => {
    expect(transcript(numbered(1), [first, second], 'business')).toMatchObject([
      { body: 'number 1', isMine: false, status: sent },
      { body: 'Hello', isMine: true, status: failed },
      { body: 'Anyone there?', isMine: true, status: sending },
    ]);
  });

  test('keep their place when resent', () => {
    const resent = { ...first, status: sending };
    expect(track(track([first], second), resent)).toEqual([resent, second]);
  });

  test('show once, as sent, when the server stored one whose answer was lost', () => {
    const echo = message(1, { senderType: 'business', clientId: 'a', body: 'Hello' });
    expect(transcript([echo], [first], 'business')).toMatchObject([{ key: 'a', status: sent }]);
  });

  test('are not confirmed by the other side using the same client id', () => {
    const theirs = message(1, { clientId: 'a' });
    expect(transcript([theirs], [first], 'business')).toHaveLength(2);
  });
});
