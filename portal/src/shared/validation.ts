import { LIMITS, TEXTS } from '@forecourt/contracts';

/** Catches slips of the hand. The server has the last word on what an address is. */
export function validateEmail(text: string): string | undefined {
  const email = text.trim();
  if (email === '') return TEXTS.validation.emailRequired;
  return /^[^\s@]+@[^\s@]+\.[^\s@.]+$/.test(email) ? undefined : TEXTS.validation.emailInvalid;
}

type Rule = (text: string) => string | undefined;

export function required(message: string): Rule {
  return (text) => (text.trim() === '' ? message : undefined);
}

export const validateOptionalEmail: Rule = (text) =>
  text.trim() === '' ? undefined : validateEmail(text);

export const validateCrmEmail: Rule = (text) =>
  text.trim() === '' ? TEXTS.validation.crmEmailRequired : validateEmail(text);

export const validatePassword: Rule = (password) => {
  if (password === '') return TEXTS.validation.passwordRequired;
  if (password.length < LIMITS.password.minLength) return TEXTS.validation.passwordTooShort;
  return undefined;
};

/** A password that replaces another must also hold a letter. */
export const validateNewPassword: Rule = (password) =>
  validatePassword(password) ??
  (/[a-z]/i.test(password) ? undefined : TEXTS.validation.passwordNeedsLetter);
