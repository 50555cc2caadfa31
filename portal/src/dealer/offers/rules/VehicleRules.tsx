import type { CarOfferRules, OfferRules, VehicleRow } from '@forecourt/contracts';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { formatMoney, formatPrice } from '../../../shared/format';
import { Loaded } from '../../../shared/ui/Loaded';
import { useCan } from '../../account/current-user';
import { AMOUNT, unitOf } from '../../../backoffice/forms/amount-rule';
import { RuleFields } from './RuleFields';
import { toTexts, useRules, type RuleTexts } from './useRules';

function inWords({ declineBelow, counterAt }: OfferRules, show: (figure: number) => string) {
  const parts = [
    declineBelow && `decline below ${show(declineBelow)}`,
    counterAt && `counter at ${show(counterAt)}`,
  ];
  return parts.filter(Boolean).join(', ');
}

function describe(rules: CarOfferRules, { price, currency }: VehicleRow): string {
  const own = inWords(rules, (amount) => formatMoney({ amount, currency }));
  if (own) return `For this car: ${own}.`;
  const shared = price && inWords(rules.dealership, (share) => `${share}%`);
  return shared
    ? `The dealership’s: ${shared} of the asking price.`
    : 'None. Every offer waits for your answer.';
}

export function VehicleRules({ vehicle }: { vehicle: VehicleRow }) {
  const { query, save } = useRules<CarOfferRules>(vehicle.id);
  const canSet = useCan('offers:rules');
  return (
    <section className="panel" aria-label="Offer rules">
      <Loaded query={query} subject="offer rules">
        {(rules) => (
          <div className="spread">
            <div style={{ flex: '1 1 200px' }}>
              <h2>Offer rules</h2>
              <p className="muted">{describe(rules, vehicle)}</p>
            </div>
            {canSet && (
              <ModalButton label="Set rules">
                {(close) => (
                  <FormModal<RuleTexts>
                    title="Offer rules for this car"
                    intro={`Asking price: ${formatPrice(vehicle)}. Buyers never see these rules, and nothing is accepted for you. Leave both blank to follow the dealership’s.`}
                    defaults={toTexts(rules)}
                    submitLabel="Save rules"
                    onSubmit={(texts) => save(texts).then(close)}
                    onClose={close}
                  >
                    <RuleFields rule={AMOUNT} unit={unitOf(vehicle.currency)} />
                  </FormModal>
                )}
              </ModalButton>
            )}
          </div>
        )}
      </Loaded>
    </section>
  );
}
