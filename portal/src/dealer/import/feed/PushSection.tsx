import { Button, Stack } from '@mui/material';
import { useState } from 'react';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { Section, SectionBody } from '../../../backoffice/ui/Section';
import { Secret, SecretModal } from '../../../backoffice/ui/SecretModal';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { Badge } from '../../../shared/ui/Badge';
import { useCan } from '../../account/current-user';
import { useSyncAction } from '../../sync/useSyncAction';
import { feedActions } from '../actions';

export function PushSection({ hasPushUrl }: { hasPushUrl: boolean }) {
  const done = useRefreshAndNotify('feed');
  const canManage = useCan('details');
  // In state and not in a mutation's answer, which would stay in the cache.
  const [issuedUrl, setIssuedUrl] = useState<string>();
  const issue = async () => setIssuedUrl((await feedActions.issuePushUrl()).url);
  const create = useSyncAction(issue);

  return (
    <Section title="Push URL" action={hasPushUrl && <Badge tone="positive" label="Active" />}>
      <SectionBody>
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: '16px 8px' }}>
          <p className="muted" style={{ width: '100%', fontSize: '0.875rem' }}>
            If your provider sends files instead of giving you a link, they send them to this
            private address. Each file is applied like a sync.
            {!canManage && ' An owner or a manager looks after it.'}
          </p>
          {canManage && hasPushUrl && (
            <>
              <ModalButton label="Replace">
                {(close) => (
                  <FormModal
                    title="Replace the push URL?"
                    intro="The present address stops working at once. Give the new one to whoever sends your files."
                    submitLabel="Replace it"
                    onSubmit={() => issue().then(close)}
                    onClose={close}
                  />
                )}
              </ModalButton>
              <ModalButton label="Revoke">
                {(close) => (
                  <FormModal
                    isDestructive
                    title="Revoke the push URL?"
                    intro="Files sent to it are refused from now on. Your cars stay listed."
                    submitLabel="Revoke it"
                    onSubmit={() =>
                      feedActions.revokePushUrl().then(() => done('The push URL is revoked.'))
                    }
                    onClose={close}
                  />
                )}
              </ModalButton>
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
