import { LIMITS } from '@forecourt/contracts';
import { newRecoveryCodes, normalizeCode, stepOfCode } from './totp';

// The SHA-1 secret of RFC 6238, and its code at 1,111,111,109 s.
const SECRET = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
const [CODE, AT, STEP] = ['081804', 1_111_111_109_000, 37_037_036];

test.each([
  [-60, null],
  [-30, STEP],
  [0, STEP],
  [30, STEP],
  [60, null],
])('a code that is checked %i s from its time belongs to step %s', (seconds, step) => {
  expect(stepOfCode(SECRET, CODE, AT + seconds * 1000)).toBe(step);
});

test.each(['081 804', '081-804', ' 081804\n'])('%j is read as the code', (typed) => {
  expect(stepOfCode(SECRET, typed, AT)).toBe(STEP);
});

test.each(['', '81804', '0081804', '081805', 'abcde-fghjk', '０８１８０４'])(
  '%j is wrong',
  (typed) => {
    expect(stepOfCode(SECRET, typed, AT)).toBeNull();
  },
);

test('recovery codes differ, avoid look-alike characters, and may be typed in capitals', () => {
  const codes = newRecoveryCodes();
  expect(new Set(codes).size).toBe(LIMITS.recoveryCodes);
  for (const code of codes) {
    expect(code).toMatch(/^[^01ilo]{5}-[^01ilo]{5}$/);
    expect(normalizeCode(code.toUpperCase())).toBe(code.replace('-', ''));
  }
});
