import { AD_CHANNELS, formatCount, formatNumber, type Syndication } from '@forecourt/contracts';
import Copy from '@mui/icons-material/ContentCopyRounded';
import { Button, Stack } from '@mui/material';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../../backoffice/forms/FormModalButton';
import { Row, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { Secret } from '../../../backoffice/ui/SecretModal';
import { Section } from '../../../backoffice/ui/Section';
import { useCopyLink } from '../../../backoffice/ui/useCopyLink';
import { Badge } from '../../../shared/ui/Badge';
import { ActionButton } from '../../components/ActionButton';
import { useDealerProvider } from '../../providers/data-provider';
import { CHANNELS } from './channels';

export function FeedsSection({ feeds, details }: Pick<Syndication, 'feeds' | 'details'>) {
  const copyLink = useCopyLink();
  return (
    <Section
      title="Advertising feeds"
      about="Meta and Google fetch your cars from these private addresses, and their ads lead to your storefront."
      action={<UrlButtons hasUrls={Boolean(feeds.meta.url)} />}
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

function UrlButtons({ hasUrls }: { hasUrls: boolean }) {
  const dataProvider = useDealerProvider();
  const done = useRefreshAndNotify('syndication');
  const issue = (message: string) => dataProvider.issueAdUrls().then(() => done(message));

  if (!hasUrls) {
    return (
      <ActionButton variant="contained" onClick={() => issue('Your feed URLs are ready.')}>
        Create feed URLs
      </ActionButton>
    );
  }
  return (
    <Stack direction="row" sx={{ gap: 1 }}>
      <FormModalButton
        label="Replace URLs"
        title="Replace the feed URLs?"
        intro="The present addresses stop working at once. Give the new ones to Meta and Google."
        submitLabel="Replace them"
        onSubmit={() => issue('The feeds have new URLs.')}
      />
      <FormModalButton
        label="Turn off"
        isDestructive
        title="Turn the feeds off?"
        intro="Both addresses stop working. Meta and Google may go on showing the cars they last fetched, so stop your ads there too."
        submitLabel="Turn them off"
        onSubmit={() => dataProvider.revokeAdUrls().then(() => done('The feeds are off.'))}
      />
    </Stack>
  );
}
