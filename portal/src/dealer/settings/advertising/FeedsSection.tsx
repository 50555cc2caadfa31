import { AD_CHANNELS, formatCount, formatNumber, type Syndication } from '@forecourt/contracts';
import Copy from '@mui/icons-material/ContentCopyRounded';
import { Button, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { Row, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { Section } from '../../../backoffice/ui/Section';
import { Secret } from '../../../backoffice/ui/SecretModal';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { Badge } from '../../../shared/ui/Badge';
import { useCopyLink } from '../../../backoffice/ui/useCopyLink';
import { issueUrls, revokeUrls } from './actions';
import { CHANNELS } from './channels';

export function FeedsSection({ feeds, details }: Pick<Syndication, 'feeds' | 'details'>) {
  const copyLink = useCopyLink();
  return (
    <Section
      title="Advertising feeds"
      about="Meta and Google fetch your cars from these private addresses, and their ads lead to your storefront."
      action={feeds.meta.url ? <UrlButtons /> : <CreateButton />}
    >
      <ul>
        {AD_CHANNELS.map((channel) => {
          const { label, where } = CHANNELS[channel];
          const { url, included, leftOut } = feeds[channel];
          const copy = url && (
            <Button
              variant="outlined"
              aria-label={`Copy URL of ${label}`}
              startIcon={<Copy />}
              onClick={() => copyLink(url)}
            >
              Copy URL
            </Button>
          );
          return (
            <Row key={channel} actions={copy}>
              <RowTitle title={label}>
                <Badge tone={url ? 'positive' : 'neutral'} label={formatCount(included, 'car')} />
                {leftOut > 0 && (
                  <Badge tone="warning" label={`${formatNumber(leftOut)} left out`} />
                )}
                {channel === 'google' && details.storeCode === '' && (
                  <Badge tone="warning" label="Needs your store code" />
                )}
              </RowTitle>
              <RowNote>{where}</RowNote>
              {url && <Secret>{url}</Secret>}
            </Row>
          );
        })}
      </ul>
    </Section>
  );
}

function CreateButton() {
  const done = useRefreshAndNotify('syndication');
  const notify = useNotify();
  const create = useMutation({
    mutationFn: () => issueUrls().then(() => done('Your feed URLs are ready.')),
    onError: (error) => notify(error.message, { type: 'error' }),
  });
  return (
    <Button variant="contained" loading={create.isPending} onClick={() => create.mutate()}>
      Create feed URLs
    </Button>
  );
}

function UrlButtons() {
  const done = useRefreshAndNotify('syndication');
  return (
    <Stack direction="row" sx={{ gap: 1 }}>
      <ModalButton label="Replace URLs">
        {(close) => (
          <FormModal
            title="Replace the feed URLs?"
            intro="The present addresses stop working at once. Give the new ones to Meta and Google."
            submitLabel="Replace them"
            onSubmit={() =>
              issueUrls()
                .then(() => done('The feeds have new URLs.'))
                .then(close)
            }
            onClose={close}
          />
        )}
      </ModalButton>
      <ModalButton label="Turn off">
        {(close) => (
          <FormModal
            isDestructive
            title="Turn the feeds off?"
            intro="Both addresses stop working. Meta and Google may go on showing the cars they last fetched, so stop your ads there too."
            submitLabel="Turn them off"
            onSubmit={() => revokeUrls().then(() => done('The feeds are off.'))}
            onClose={close}
          />
        )}
      </ModalButton>
    </Stack>
  );
}
