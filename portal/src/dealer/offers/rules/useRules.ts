import type { OfferRules } from '@forecourt/contracts';
import { useQuery } from '@tanstack/react-query';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { parseNumber } from '../../../shared/format';
import { useDealerProvider } from '../../providers/data-provider';

export type RuleTexts = Record<keyof OfferRules, string>;

export const toTexts = ({ declineBelow, counterAt }: OfferRules): RuleTexts => ({
  declineBelow: String(declineBelow ?? ''),
  counterAt: String(counterAt ?? ''),
});

/** The rules of one vehicle, or with null those of the dealership. */
export function useRules<Rules extends OfferRules>(vehicleId: string | null) {
  const dataProvider = useDealerProvider();
  const done = useRefreshAndNotify('offer-rules');
  const query = useQuery({
    queryKey: ['offer-rules', vehicleId],
    queryFn: () => dataProvider.getOfferRules<Rules>(vehicleId),
  });

  async function save({ declineBelow, counterAt }: RuleTexts) {
    await dataProvider.saveOfferRules(vehicleId, {
      declineBelow: parseNumber(declineBelow),
      counterAt: parseNumber(counterAt),
    });
    await done('The offer rules are saved.');
  }

  return { query, save };
}
