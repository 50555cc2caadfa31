import { TEXTS, type BillingAddress } from '@forecourt/contracts';
import { Field } from '../../backoffice/forms/Field';
import { FieldGrid } from '../../backoffice/forms/FieldGrid';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { searchCountries } from '../../backoffice/forms/phone/countries';
import { SelectField } from '../../backoffice/forms/SelectField';
import { Section } from '../../backoffice/ui/Section';
import { required } from '../../shared/validation';
import { useDealerProvider } from '../providers/data-provider';
import { useRefreshBilling } from './queries';

const FIELDS = [
  ['firstName', 'First name', 'given-name'],
  ['lastName', 'Last name', 'family-name'],
  ['address', 'Street address', 'address-line1'],
  ['city', 'City', 'address-level2'],
  ['state', 'State', 'address-level1'],
  ['zipcode', 'Zip code', 'postal-code'],
] as const;

const BLANK = {
  firstName: '',
  lastName: '',
  address: '',
  city: '',
  state: '',
  zipcode: '',
  country: '',
};

const COUNTRIES = [
  ['', 'Choose a country'] as const,
  ...searchCountries('').map(({ iso, name }) => [iso, name] as const),
];

const formatAddress = ({
  firstName,
  lastName,
  address,
  city,
  state,
  zipcode,
  country,
}: BillingAddress) =>
  `${firstName} ${lastName}, ${address}, ${city}, ${state} ${zipcode}, ${country}`;

export function AddressSection({ address }: { address: BillingAddress | null }) {
  const dataProvider = useDealerProvider();
  const done = useRefreshBilling();
  const edit = (
    <FormModalButton<BillingAddress>
      label={address ? 'Change address' : 'Add an address'}
      title="Billing address"
      intro="It is printed on invoices from now on."
      defaults={address ?? BLANK}
      submitLabel="Save"
      onSubmit={(values) =>
        dataProvider.saveBillingAddress(values).then(() => done('Your billing address is saved.'))
      }
    >
      <FieldGrid>
        {FIELDS.map(([name, label, fill]) => (
          <Field
            key={name}
            name={name}
            label={label}
            autoComplete={`billing ${fill}`}
            validate={required(TEXTS.address[name])}
          />
        ))}
        <SelectField
          name="country"
          label="Country"
          autoComplete="billing country"
          choices={COUNTRIES}
          validate={required(TEXTS.address.country)}
        />
      </FieldGrid>
    </FormModalButton>
  );
  const about = (
    <span style={{ overflowWrap: 'anywhere' }}>
      {address ? formatAddress(address) : 'None is saved.'}
    </span>
  );
  return <Section title="Billing address" about={about} action={edit} />;
}
