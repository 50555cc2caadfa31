import { DAY_MS, HOUR_MS, LIMITS } from '@forecourt/contracts';
import type { AttemptRule } from './attempt-limiter';

const { code, codesPerDay } = LIMITS;

function rule(things: string, perHour: number, perDay: number, forStrangers: number) {
  const refusal = (max: number, period: string) => `An address gets ${max} ${things} ${period}.`;
  return (purpose: string): AttemptRule => ({
    name: `${things}:${purpose}`,
    perClient: [
      {
        max: perHour,
        windowMs: HOUR_MS,
        refusal: `${refusal(perHour, 'an hour')} Try again later.`,
      },
      { max: perDay, windowMs: DAY_MS, refusal: `${refusal(perDay, 'a day')} Try again tomorrow.` },
    ],
    strangers: { max: forStrangers, windowMs: DAY_MS, refusal: refusal(forStrangers, 'a day') },
  });
}

export const codeSendRule = rule(
  'codes',
  code.sendsPerHour,
  codesPerDay.sends,
  codesPerDay.strangersSends,
);
export const codeTryRule = rule(
  'tries',
  code.triesPerHour,
  codesPerDay.tries,
  codesPerDay.strangersTries,
);
