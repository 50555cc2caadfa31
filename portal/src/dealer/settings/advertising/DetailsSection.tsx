import type { AdDetails } from '@forecourt/contracts';
import { Alert } from '@mui/material';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { Field } from '../../../backoffice/forms/Field';
import { FieldGrid } from '../../../backoffice/forms/FieldGrid';
import { Form, useTouchedForm } from '../../../backoffice/forms/Form';
import { FormError } from '../../../backoffice/forms/FormError';
import { SubmitButton } from '../../../backoffice/forms/SubmitButton';
import { Section, SectionBody } from '../../../backoffice/ui/Section';
import { required } from '../../../shared/validation';
import { useDealerProvider } from '../../providers/data-provider';

const LABELS: Record<keyof AdDetails, string> = {
  storeCode: 'Store code',
  street: 'Street',
  city: 'City',
  region: 'State or region',
  postalCode: 'Postal code',
  country: 'Country',
};

/** A dealer who advertises only with Meta has no store code. */
const isAddressPart = (name: string) => name !== 'storeCode';

export function DetailsSection({ details }: { details: AdDetails }) {
  const dataProvider = useDealerProvider();
  const form = useTouchedForm(details);
  const done = useRefreshAndNotify('syndication');
  return (
    <Section
      title="Your dealership in the feeds"
      about="Google shows no car without the store code from your Google Business Profile. Meta wants the address in parts."
    >
      <SectionBody>
        <Form
          form={form}
          onSubmit={(values) => dataProvider.saveAdDetails(values).then(() => done('Saved.'))}
        >
          {Object.entries(details).some(([name, text]) => isAddressPart(name) && text === '') && (
            <Alert severity="warning" role="status" sx={{ mb: 1 }}>
              Complete the address, or Meta may refuse your cars.
            </Alert>
          )}
          <FieldGrid>
            {Object.entries(LABELS).map(([name, label]) => (
              <Field
                key={name}
                name={name}
                label={label}
                validate={
                  isAddressPart(name) ? required(`Enter the ${label.toLowerCase()}.`) : undefined
                }
              />
            ))}
          </FieldGrid>
          <FormError />
          <SubmitButton sx={{ justifySelf: 'start' }}>Save</SubmitButton>
        </Form>
      </SectionBody>
    </Section>
  );
}
