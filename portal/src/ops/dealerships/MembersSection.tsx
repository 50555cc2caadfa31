import type { Member } from '@forecourt/contracts';
import { FormModal } from '../../backoffice/forms/FormModal';
import { OLDEST_FIRST, RecordList } from '../../backoffice/lists/RecordList';
import { MemberRow } from '../../backoffice/MemberRow';
import { ModalButton } from '../../backoffice/ModalButton';
import { Section } from '../../backoffice/ui/Section';
import { useDone } from '../../backoffice/useDone';
import { resetTwoStep } from './actions';
import { ReasonField } from './ReasonField';

export function MembersSection({ businessId }: { businessId: string }) {
  return (
    <Section title="Members">
      <RecordList<Member>
        resource="members"
        subject="members"
        scope={{ businessId }}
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
  const done = useDone('members');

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
