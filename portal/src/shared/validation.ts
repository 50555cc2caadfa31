import { LIMITS, TEXTS } from '@forecourt/contracts';

/** Catches slips of the hand. The server has the last word on what an address is. */
export function emailProblem(text: string): string | undefined {
  const email = text.trim();
  if (email === '') return TEXTS.validation.emailRequired;
  return /^[^\s@]+@[^\s@]+\.[^\s@.]+$/.test(email) ? undefined : TEXTS.validation.emailInvalid;
}

type Rule = (text: string) => string | undefined;

export function required(message: string): Rule {
  return (text) => (text.trim() === '' ? message : undefined);
}

export const optionalEmailProblem: Rule = (text) =>
  text.trim() === '' ? undefined : emailProblem(text);

export const crmEmailProblem: Rule = (text) =>
  text.trim() === '' ? TEXTS.validation.crmEmailRequired : emailProblem(text);

export const passwordProblem: Rule = (password) => {
  if (password === '') return TEXTS.validation.passwordRequired;
  if (password.length < LIMITS.password.minLength) return TEXTS.validation.passwordTooShort;
  return undefined;
};

/** A password that replaces another must also hold a letter. */
export const newPasswordProblem: Rule = (password) =>
  passwordProblem(password) ??
  (/[a-z]/i.test(password) ? undefined : TEXTS.validation.passwordNeedsLetter);
