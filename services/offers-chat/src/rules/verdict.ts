/** In cents. Null where the dealer has set no such rule. */
export interface Thresholds {
  declineBelow: number | null;
  counterAt: number | null;
}

/** A vehicle's own rules are in cents, and a dealership's in hundredths of a percent. */
interface StoredRules {
  own: Thresholds;
  dealership: Thresholds;
}

const WHOLE = 100 * 100;

const hasAny = ({ declineBelow, counterAt }: Thresholds) =>
  declineBelow !== null || counterAt !== null;

/** A vehicle's own rules replace its dealership's. Both are capped at the current asking price. */
export function thresholdsOf(
  { own, dealership }: StoredRules,
  askingCents: number | null,
): Thresholds {
  const centsFor = (rule: keyof Thresholds) => {
    const cents = hasAny(own) ? own[rule] : shareOf(askingCents, dealership[rule]);
    return cents === null ? null : Math.min(cents, askingCents ?? cents);
  };
  return { declineBelow: centsFor('declineBelow'), counterAt: centsFor('counterAt') };
}

/** Rounded up to a whole unit of money. */
function shareOf(cents: number | null, share: number | null): number | null {
  if (cents === null || share === null) return null;
  return Math.ceil((cents * share) / WHOLE / 100) * 100;
}

type Verdict = { move: 'reject' } | { move: 'counter'; amountCents: number };

/** Null leaves the bid to a person. */
export function verdictOn(cents: number, { declineBelow, counterAt }: Thresholds): Verdict | null {
  if (declineBelow !== null && cents < declineBelow) return { move: 'reject' };
  if (counterAt !== null && cents < counterAt) return { move: 'counter', amountCents: counterAt };
  return null;
}
