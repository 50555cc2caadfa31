import type { Member } from '@forecourt/contracts';
import type { ReactNode } from 'react';
import { PersonAvatar } from '../ui/PersonAvatar';
import { Badge } from '../../shared/ui/Badge';
import { Row, RowNote, RowTitle } from '../lists/Row';
import { ROLE_CHOICES } from './roles';

export function MemberRow({ member, actions }: { member: Member; actions: ReactNode }) {
  const { fullName, email, role, profilePictureUrl, hasTwoStep, isSelf } = member;
  return (
    <Row
      icon={<PersonAvatar fullName={fullName} url={profilePictureUrl ?? ''} />}
      actions={actions}
    >
      <RowTitle title={isSelf ? `${fullName} (you)` : fullName}>
        <Badge tone={role === 'owner' ? 'strong' : 'neutral'} label={ROLE_CHOICES[role].label} />
        {hasTwoStep && <Badge tone="positive" label="Two-step on" />}
      </RowTitle>
      <RowNote>{email}</RowNote>
    </Row>
  );
}
