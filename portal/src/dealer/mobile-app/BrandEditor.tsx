import {
  BRAND_DOCUMENTS,
  BRAND_LOGOS,
  LIMITS,
  MEGABYTE,
  shopPaths,
  type Brand,
  type BrandFile,
} from '@forecourt/contracts';
import { Box, Button, Link, Stack } from '@mui/material';
import { QRCodeSVG } from 'qrcode.react';
import { Field } from '../../backoffice/forms/Field';
import { Form } from '../../backoffice/forms/Form';
import { FormError } from '../../backoffice/forms/FormError';
import { SubmitButton } from '../../backoffice/forms/SubmitButton';
import { Section, SectionBody } from '../../backoffice/ui/Section';
import { stickyFooter } from '../../backoffice/ui/sticky-footer';
import { required } from '../../shared/validation';
import { LeaveGuard } from '../components/LeaveGuard';
import { ColorFields } from './ColorFields';
import { FileRow } from './FileRow';
import { PhonePreview } from './PhonePreview';
import { useBrandDraft } from './useBrandDraft';

const SIZE_LIMIT = `up to ${LIMITS.brandFileBytes / MEGABYTE} MB each`;

const COLUMNS = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 390px' },
  gap: 3,
  alignItems: 'start',
};

export function BrandEditor({ saved }: { saved: Brand }) {
  const { form, draft, isChanged, progress, choose, save, discard } = useBrandDraft(saved);
  const url = window.location.origin + shopPaths.group(saved.groupId ?? '');
  const rowsOf = (kinds: readonly BrandFile[]) => (
    <ul>
      {kinds.map((kind) => (
        <FileRow key={kind} kind={kind} draft={draft} onChoose={choose} />
      ))}
    </ul>
  );

  return (
    <Form form={form} onSubmit={save} label="Brand">
      <Box sx={COLUMNS}>
        <div className="stack">
          <Section title="Name and colours">
            <SectionBody>
              <Stack sx={{ gap: 2.5 }}>
                <Field
                  name="name"
                  label="Name"
                  helperText="Buyers see it on your storefront, and under the app’s icon."
                  validate={required('Enter a name.')}
                />
                <ColorFields colors={draft.colors} />
              </Stack>
            </SectionBody>
          </Section>
          <Section title="Pictures" about={`PNG, JPEG or WebP, ${SIZE_LIMIT}.`}>
            {rowsOf(BRAND_LOGOS)}
          </Section>
          <Section title="Documents" about={`PDF, ${SIZE_LIMIT}.`}>
            {rowsOf(BRAND_DOCUMENTS)}
          </Section>
          <ShareSection url={url} />
        </div>
        <Box sx={{ position: { md: 'sticky' }, top: 80 }}>
          <PhonePreview url={url} brand={draft} />
        </Box>
      </Box>
      <Box sx={stickyFooter}>
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
          <SubmitButton disabled={!isChanged} progress={progress ?? 'Saving'}>
            Save brand
          </SubmitButton>
          <Button
            variant="outlined"
            disabled={!isChanged || form.formState.isSubmitting}
            onClick={discard}
          >
            Discard changes
          </Button>
        </Stack>
        <FormError />
      </Box>
      <LeaveGuard hasUnsavedWork={isChanged} />
    </Form>
  );
}

function ShareSection({ url }: { url: string }) {
  return (
    <Section title="Your storefront on a phone">
      <SectionBody>
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 2 }}>
          <QRCodeSVG value={url} size={140} marginSize={2} title="QR code of your storefront" />
          <Box sx={{ flex: '1 1 240px' }}>
            <p>
              Buyers scan this code to see the cars of all your dealerships. “Add to Home Screen” in
              their browser installs it with your name and icon.
            </p>
            <Link href={url} target="_blank" sx={{ overflowWrap: 'anywhere' }}>
              {url}
            </Link>
          </Box>
        </Stack>
      </SectionBody>
    </Section>
  );
}
