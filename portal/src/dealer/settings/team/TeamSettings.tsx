import { LIMITS, type Member } from '@forecourt/contracts';
import { NEWEST_FIRST, OLDEST_FIRST, RecordList } from '../../../backoffice/lists/RecordList';
import { MemberRow } from '../../../backoffice/members/MemberRow';
import { Section } from '../../../backoffice/ui/Section';
import { Notice } from '../../../shared/ui/Notice';
import { useIsGated } from '../../session/current-user';
import { InvitationRow } from './InvitationRow';
import { InviteButton } from './InviteButton';
import { MemberActions } from './MemberActions';

export default function TeamSettings() {
  const isGated = useIsGated();

  return (
    <div className="stack">
      <Section
        title="Members"
        about={
          isGated
            ? 'You can invite colleagues once this dealership is open for trade.'
            : 'Each has a login of their own, and a role that holds at this dealership only.'
        }
        action={!isGated && <InviteButton />}
      >
        <RecordList<Member> resource="members" subject="members" sort={OLDEST_FIRST} empty={null}>
          {(member) => <MemberRow member={member} actions={<MemberActions />} />}
        </RecordList>
      </Section>
      <Section
        title="Waiting invitations"
        about={`The link in an invitation works once, for ${LIMITS.invitation.days} days.`}
      >
        <RecordList
          resource="invitations"
          subject="invitations"
          sort={NEWEST_FIRST}
          empty={
            <Notice title="Nobody is waiting to join">
              Those you invite are listed here until they accept.
            </Notice>
          }
        >
          <InvitationRow />
        </RecordList>
      </Section>
    </div>
  );
}
