import { LIMITS } from '@forecourt/contracts';
import type { AttemptRule } from './attempts';
import { DAY_MINUTES } from './tallies';

const { code, codesPerDay } = LIMITS;

function rule(things: string, perHour: number, perDay: number, forStrangers: number) {
  const refusal = (max: number, period: string) => `An address gets ${max} ${things} ${period}.`;
  return (purpose: string): AttemptRule => ({
    name: `${things}:${purpose}`,
    perClient: [
      { max: perHour, minutes: 60, refusal: `${refusal(perHour, 'an hour')} Try again later.` },
      {
        max: perDay,
        minutes: DAY_MINUTES,
        refusal: `${refusal(perDay, 'a day')} Try again tomorrow.`,
      },
    ],
    strangers: { max: forStrangers, minutes: DAY_MINUTES, refusal: refusal(forStrangers, 'a day') },
  });
}

export const sendsFor = rule(
  'codes',
  code.sendsPerHour,
  codesPerDay.sends,
  codesPerDay.strangersSends,
);
export const triesFor = rule(
  'tries',
  code.triesPerHour,
  codesPerDay.tries,
  codesPerDay.strangersTries,
);
