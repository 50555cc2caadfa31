import Add from '@mui/icons-material/AddRounded';
import { FilterBar, MenuFilter } from '../../../backoffice/lists/filters';
import { NEWEST_FIRST, RecordList } from '../../../backoffice/lists/RecordList';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { Section } from '../../../backoffice/ui/Section';
import { Notice } from '../../../shared/ui/Notice';
import { useIsGated } from '../../session/current-user';
import { IssueKeyModal } from './IssueKeyModal';
import { KEY_BADGES, KeyRow } from './KeyRow';

export default function KeySettings() {
  const isGated = useIsGated();
  const issueButton = (
    <ModalButton label="Issue a key" variant="contained" startIcon={<Add />}>
      {(close) => <IssueKeyModal onClose={close} />}
    </ModalButton>
  );

  return (
    <Section
      title="Delegate keys"
      about="A key is a link that lets someone work on your cars for a while without an account. What they do is recorded under its label."
      action={!isGated && issueButton}
    >
      <RecordList
        syncWithLocation
        resource="delegate-keys"
        subject="keys"
        sort={NEWEST_FIRST}
        filters={
          <FilterBar>
            <MenuFilter source="status" label="Status" any="Any status" options={KEY_BADGES} />
          </FilterBar>
        }
        empty={
          <Notice title="No keys yet">
            {isGated
              ? 'You can issue one once this dealership is open for trade.'
              : 'Issue one for a photographer, an agency or someone who is selling one car for you.'}
          </Notice>
        }
      >
        <KeyRow />
      </RecordList>
    </Section>
  );
}
