import { Button, Stack } from '@mui/material';
import { useState } from 'react';
import { useCanAccess } from 'react-admin';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../../backoffice/forms/FormModalButton';
import { Secret, SecretModal } from '../../../backoffice/ui/SecretModal';
import { Section, SectionBody } from '../../../backoffice/ui/Section';
import { Badge } from '../../../shared/ui/Badge';
import { useDealerProvider } from '../../providers/data-provider';
import { useFeedMutation } from '../../sync/useFeedMutation';

export function PushSection({ hasPushUrl }: { hasPushUrl: boolean }) {
  const dataProvider = useDealerProvider();
  const done = useRefreshAndNotify('feed');
  const { canAccess: canManage } = useCanAccess({ resource: 'feed', action: 'manage' });
  // In state and not in a mutation's answer, which would stay in the cache.
  const [issuedUrl, setIssuedUrl] = useState<string>();
  const issue = async () => setIssuedUrl((await dataProvider.issuePushUrl()).url);
  const create = useFeedMutation(issue);

  return (
    <Section title="Push URL" action={hasPushUrl && <Badge tone="positive" label="Active" />}>
      <SectionBody>
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: '16px 8px' }}>
          <p className="muted" style={{ width: '100%', fontSize: '0.875rem' }}>
            If your provider sends files instead of giving you a link, they send them to this
            private address. Each file is applied like a sync.
            {canManage === false && ' An owner or a manager looks after it.'}
          </p>
          {canManage && hasPushUrl && (
            <>
              <FormModalButton
                label="Replace"
                title="Replace the push URL?"
                intro="The present address stops working at once. Give the new one to whoever sends your files."
                submitLabel="Replace it"
                onSubmit={issue}
              />
              <FormModalButton
                label="Revoke"
                isDestructive
                title="Revoke the push URL?"
                intro="Files sent to it are refused from now on. Your cars stay listed."
                submitLabel="Revoke it"
                onSubmit={() =>
                  dataProvider.revokePushUrl().then(() => done('The push URL is revoked.'))
                }
              />
            </>
          )}
          {canManage && !hasPushUrl && (
            <Button variant="outlined" loading={create.isPending} onClick={() => create.mutate()}>
              Create a push URL
            </Button>
          )}
        </Stack>
      </SectionBody>
      {issuedUrl && <IssuedUrl url={issuedUrl} onClose={() => setIssuedUrl(undefined)} />}
    </Section>
  );
}

function IssuedUrl({ url, onClose }: { url: string; onClose: () => void }) {
  return (
    <SecretModal
      title="Your push URL is ready"
      warning="Copy it now: it is shown only this once. Anyone who has it can change your inventory."
      copy={{ label: 'Copy URL', text: url }}
      onClose={onClose}
    >
      <Secret>{url}</Secret>
      <p>
        Your provider sends the whole inventory to it each time, by POST or PUT, with no login. For
        example:
      </p>
      <Secret>curl --upload-file inventory.csv {url}</Secret>
    </SecretModal>
  );
}
