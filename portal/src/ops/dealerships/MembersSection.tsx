import type { Member } from '@forecourt/contracts';
import { FormModal } from '../../backoffice/forms/FormModal';
import { OLDEST_FIRST, RecordList } from '../../backoffice/lists/RecordList';
import { MemberRow } from '../../backoffice/members/MemberRow';
import { ModalButton } from '../../backoffice/ui/ModalButton';
import { Section } from '../../backoffice/ui/Section';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { resetTwoStep } from './actions';
import { ReasonField } from './ReasonField';

export function MembersSection({ businessId }: { businessId: string }) {
  return (
    <Section title="Members">
      <RecordList<Member>
        resource="members"
        subject="members"
        filter={{ businessId }}
        sort={OLDEST_FIRST}
        empty={null}
      >
        {(member) => (
          <MemberRow
            member={member}
            actions={member.hasTwoStep && <ResetButton member={member} />}
          />
        )}
      </RecordList>
    </Section>
  );
}

function ResetButton({ member }: { member: Member }) {
  const done = useRefreshAndNotify('members');

  async function reset({ reason }: { reason: string }) {
    await resetTwoStep(member, reason);
    await done(`Two-step login is off for ${member.fullName}.`);
  }

  return (
    <ModalButton label="Reset two-step">
      {(close) => (
        <FormModal<{ reason: string }>
          isDestructive
          title={`Reset the two-step login of ${member.fullName}?`}
          intro="This is for someone who has lost both their app and their recovery codes. Their password alone will then log them in, so first make sure that it is really them who is asking."
          defaults={{ reason: '' }}
          submitLabel="Reset two-step"
          onSubmit={(values) => reset(values).then(close)}
          onClose={close}
        >
          <ReasonField hint="It goes in the audit log, which the dealership's owners see." />
        </FormModal>
      )}
    </ModalButton>
  );
}
