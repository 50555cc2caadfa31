import { TEXTS } from '@forecourt/contracts';

/** Catches slips of the hand. The server has the last word on what an address is. */
export function emailProblem(text: string): string | undefined {
  const email = text.trim();
  if (email === '') return TEXTS.validation.emailRequired;
  return /^[^\s@]+@[^\s@]+\.[^\s@.]+$/.test(email) ? undefined : TEXTS.validation.emailInvalid;
}
