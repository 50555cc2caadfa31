import { useQuery } from '@tanstack/react-query';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { parseFigure } from '../../../shared/format';
import { vehicleActions } from '../actions';
import { AuctionField, type ChosenAuction } from '../AuctionField';
import { SelectField } from '../../../backoffice/forms/SelectField';
import { FieldPairs } from '../../../backoffice/forms/FieldPairs';
import { FIGURES } from '../../../backoffice/forms/figure-rules';
import { FigureField } from '../../../backoffice/forms/FigureField';
import { useAuctions } from '../useAuctions';
import { useVehicleFilter } from './filter';

const FIGURE_NAMES = ['year', 'minPrice', 'maxPrice', 'minDaysListed', 'maxDaysListed'] as const;
type FigureName = (typeof FIGURE_NAMES)[number];
type Values = Record<FigureName | 'make', string> & { auction: ChosenAuction | null };

const eachFigure = <Value,>(valueOf: (name: FigureName) => Value) =>
  Object.fromEntries(FIGURE_NAMES.map((name) => [name, valueOf(name)]));

const notBelow = (lower: FigureName) => (text: string, values: Record<string, unknown>) =>
  (parseFigure(text) ?? Infinity) < (parseFigure(String(values[lower])) ?? 0)
    ? 'Below the other end.'
    : undefined;

export default function FilterModal({ onClose }: { onClose: () => void }) {
  const { filter, change } = useVehicleFilter();
  const { make = '', auctionId } = filter;
  const makes = useQuery({ queryKey: ['vehicles', 'makes'], queryFn: vehicleActions.makes });
  const [auction] = useAuctions(auctionId ? [auctionId] : []);

  function apply(values: Values) {
    change({
      ...eachFigure((name) => parseFigure(values[name]) ?? undefined),
      make: values.make,
      auctionId: values.auction?._id,
    });
    onClose();
    return Promise.resolve();
  }

  const choices = [...new Set(['', ...(makes.data ?? []), make])];
  return (
    <FormModal<Values>
      title="Filters"
      submitLabel="Apply filters"
      defaults={{
        ...eachFigure((name) => String(filter[name] ?? '')),
        make,
        auction: auctionId ? { _id: auctionId, title: auction?.title ?? 'Auction' } : null,
      }}
      onClose={onClose}
      onSubmit={apply}
    >
      <FieldPairs>
        <SelectField
          name="make"
          label="Make"
          helperText={makes.error?.message}
          choices={choices.map((choice) => [choice, choice || 'Any'])}
        />
        <FigureField name="year" label="Year" rule={FIGURES.year} />
        <FigureField name="minPrice" label="Price from" unit="$" rule={FIGURES.price} />
        <FigureField
          name="maxPrice"
          label="Price up to"
          unit="$"
          rule={FIGURES.price}
          validate={notBelow('minPrice')}
        />
        <FigureField name="minDaysListed" label="Min. days listed" rule={FIGURES.days} />
        <FigureField
          name="maxDaysListed"
          label="Max. days listed"
          rule={FIGURES.days}
          validate={notBelow('minDaysListed')}
        />
        <AuctionField />
      </FieldPairs>
    </FormModal>
  );
}
