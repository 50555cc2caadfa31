import { TEXTS } from '@forecourt/contracts';
import { readInput } from '@forecourt/platform';
import { LoginBody, PasswordChangeBody } from './login.inputs';

const change = (password) => () =>
  readInput(PasswordChangeBody, { currentPassword: 'old', password });

test.each([
  ['tiny pw', 'too short'],
  ['93750184620', TEXTS.validation.passwordNeedsLetter],
  ['password123', 'most common'],
  ['PassWord123', 'most common'],
])('%j cannot replace a password', (password, reason) => {
  expect(change(password)).toThrow(reason);
});

test('a password keeps its spaces', () => {
  expect(change(' a newer password ')().password).toBe(' a newer password ');
});

test('logging in asks nothing of a password, which may be older than the rules', () => {
  expect(readInput(LoginBody, { email: 'a@example.test', password: '123' }).password).toBe('123');
});
