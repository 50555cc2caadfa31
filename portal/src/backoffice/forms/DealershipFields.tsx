import { TEXTS, type AccountType } from '@forecourt/contracts';
import { validateCrmEmail, validateOptionalEmail, required } from '../../shared/validation';
import { Field } from './Field';
import { FieldGrid } from './FieldGrid';
import { BLANK_PHONE } from './phone/phone-number';
import { PhoneField } from './phone/PhoneField';

export const BLANK_DEALERSHIP = {
  dealershipName: '',
  phoneNumber: BLANK_PHONE,
  crmEmail: '',
  contactEmail: '',
  dealershipAddress: '',
};

export type DealershipValues = typeof BLANK_DEALERSHIP;

export function DealershipFields({ labelsFor = 'individual' }: { labelsFor?: AccountType }) {
  const labels = TEXTS.signUp.labels[labelsFor === 'corporate' ? 'corporate' : 'individual'];
  return (
    <FieldGrid>
      <Field
        name="dealershipName"
        label={labels.dealershipName}
        autoComplete="organization"
        validate={required(TEXTS.validation.businessNameRequired)}
      />
      <PhoneField name="phoneNumber" label={labels.phoneNumber} />
      <Field
        name="crmEmail"
        type="email"
        label={labels.crmEmail}
        helperText="The address at which your CRM takes leads."
        validate={validateCrmEmail}
      />
      <Field
        name="contactEmail"
        type="email"
        label="Contact Email (optional)"
        helperText="The address that buyers see."
        validate={validateOptionalEmail}
      />
      <Field
        name="dealershipAddress"
        label={labels.dealershipAddress}
        autoComplete="street-address"
        validate={required(TEXTS.validation.businessAddressRequired)}
        sx={{ gridColumn: '1 / -1' }}
      />
    </FieldGrid>
  );
}
