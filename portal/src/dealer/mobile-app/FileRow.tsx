import { LIMITS, MEGABYTE, type Brand, type BrandFile } from '@forecourt/contracts';
import Pdf from '@mui/icons-material/DescriptionOutlined';
import Picture from '@mui/icons-material/ImageOutlined';
import { Box, Button } from '@mui/material';
import { useController, useFormContext } from 'react-hook-form';
import { Row, RowIcon, RowNote, RowTitle } from '../../backoffice/lists/Row';
import { ErrorText } from '../../backoffice/ui/ErrorText';
import { HEIC_EXTENSIONS } from '../../shared/pictures/picture-files';
import { Badge } from '../../shared/ui/Badge';
import { FileButton } from '../components/FileButton';
import type { BrandValues } from './useBrandDraft';

const LABELS: Record<BrandFile, { label: string; use: string }> = {
  fullLogo: { label: 'Full logo', use: 'In the header, in place of your name. Wide is best.' },
  smallLogo: { label: 'Small logo', use: 'The app’s icon. Square, 512 pixels if you can.' },
  welcomeScreenImage: { label: 'Welcome image', use: 'Above your cars. Wide, 1600 pixels across.' },
  privacy: { label: 'Privacy policy', use: 'Linked at the foot of every page.' },
  terms: { label: 'Terms', use: 'Linked at the foot of every page.' },
};

/** Quick checks before the upload. The server checks the content. */
function validateFile({ name, size, type }: File): string | undefined {
  if (type === 'image/svg+xml') return `"${name}" is an SVG. Export it as PNG.`;
  if (size <= LIMITS.brandFileBytes) return undefined;
  return `"${name}" is over the limit of ${LIMITS.brandFileBytes / MEGABYTE} MB.`;
}

interface Props {
  kind: BrandFile;
  draft: Brand;
  onChoose: (kind: BrandFile, file: File) => void;
}

export function FileRow({ kind, draft, onChoose }: Props) {
  const { setError } = useFormContext<BrandValues>();
  const { field, fieldState, formState } = useController<BrandValues, BrandFile>({ name: kind });
  const { ref, value, onChange } = field;
  const { label, use } = LABELS[kind];
  const url = { ...draft.logos, ...draft.documents }[kind];
  const isDocument = kind in draft.documents;
  const verb = url ? 'Replace' : 'Upload';

  function choose([file]: File[]) {
    if (!file || formState.isSubmitting) return;
    const message = validateFile(file);
    if (message) setError(kind, { message });
    else onChoose(kind, file);
  }

  const icon =
    url && !isDocument ? (
      <Box
        component="img"
        src={url}
        alt=""
        sx={{ width: 36, height: 36, borderRadius: 1, objectFit: 'contain' }}
        style={{ background: draft.colors.secondary }}
      />
    ) : (
      <RowIcon icon={isDocument ? Pdf : Picture} />
    );
  const actions = (
    <>
      {url && (
        <Button
          aria-label={`Remove ${label.toLowerCase()}`}
          disabled={formState.isSubmitting}
          onClick={() => onChange(null)}
        >
          Remove
        </Button>
      )}
      <FileButton
        // So that a refused file is scrolled into view.
        ref={ref}
        variant="outlined"
        aria-label={`${verb} ${label.toLowerCase()}`}
        accept={
          isDocument ? 'application/pdf' : `image/png,image/jpeg,image/webp,${HEIC_EXTENSIONS}`
        }
        onFiles={choose}
      >
        {verb}
      </FileButton>
    </>
  );

  return (
    <Row icon={icon} actions={actions}>
      <RowTitle title={label}>
        {value !== false && <Badge tone="warning" label="Not saved" />}
      </RowTitle>
      <RowNote>
        {value ? value.file.name : use}{' '}
        {url && isDocument && (
          <a href={url} target="_blank" rel="noreferrer">
            Open
          </a>
        )}
      </RowNote>
      <ErrorText>{fieldState.error?.message}</ErrorText>
    </Row>
  );
}
