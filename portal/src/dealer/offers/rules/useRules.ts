import type { OfferRules } from '@forecourt/contracts';
import { useQuery } from '@tanstack/react-query';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { parseNumber } from '../../../shared/format';
import { useActions } from '../../data/data-provider';

export type RuleTexts = Record<keyof OfferRules, string>;

export const toTexts = ({ declineBelow, counterAt }: OfferRules): RuleTexts => ({
  declineBelow: String(declineBelow ?? ''),
  counterAt: String(counterAt ?? ''),
});

/** The rules of one car, or with null those of the dealership. */
export function useRules<Rules extends OfferRules>(vehicleId: string | null) {
  const actions = useActions();
  const done = useRefreshAndNotify('offer-rules');
  const query = useQuery({
    queryKey: ['offer-rules', vehicleId],
    queryFn: () => actions.getRules<Rules>(vehicleId),
  });

  async function save({ declineBelow, counterAt }: RuleTexts) {
    await actions.saveRules(vehicleId, {
      declineBelow: parseNumber(declineBelow),
      counterAt: parseNumber(counterAt),
    });
    await done('The offer rules are saved.');
  }

  return { query, save };
}
