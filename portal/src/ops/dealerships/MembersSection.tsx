import type { Member } from '@forecourt/contracts';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { FormModalButton } from '../../backoffice/forms/FormModalButton';
import { OLDEST_FIRST, RecordList } from '../../backoffice/lists/RecordList';
import { MemberRow } from '../../backoffice/members/MemberRow';
import { Section } from '../../backoffice/ui/Section';
import { useOpsProvider } from '../data/data-provider';
import { ReasonField } from '../ui/ReasonField';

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
  const dataProvider = useOpsProvider();
  const done = useRefreshAndNotify('members');

  async function reset({ reason }: { reason: string }) {
    await dataProvider.resetTwoStep(member.id, reason);
    await done(`Two-step login is off for ${member.fullName}.`);
  }

  return (
    <FormModalButton<{ reason: string }>
      label="Reset two-step"
      isDestructive
      title={`Reset the two-step login of ${member.fullName}?`}
      intro="This is for someone who has lost both their app and their recovery codes. Their password alone will then log them in, so first make sure that it is really them who is asking."
      defaults={{ reason: '' }}
      onSubmit={reset}
    >
      <ReasonField hint="It goes in the audit log, which the dealership's owners see." />
    </FormModalButton>
  );
}
