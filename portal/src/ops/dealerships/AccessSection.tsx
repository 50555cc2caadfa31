import type { Business } from '@forecourt/contracts';
import { useRecord } from '../../backoffice/data/useRecord';
import { Row, RowNote, RowTitle } from '../../backoffice/lists/Row';
import { Section } from '../../backoffice/ui/Section';
import { Badge } from '../../shared/ui/Badge';
import { DecisionButtons } from './DecisionButtons';
import { CHANGE_TYPE, DECISIONS_BY_STATUS, END_BYPASS, START_BYPASS } from './decisions';
import { ACCOUNT_TYPE_CHOICES, STATUS_BADGES } from './status';

export function AccessSection() {
  const { verificationStatus, reason, accountType, isBypass } = useRecord<Business>();

  return (
    <Section title="Access">
      <ul>
        <Row actions={<DecisionButtons decisions={DECISIONS_BY_STATUS[verificationStatus]} />}>
          <RowTitle title="Status">
            <Badge {...STATUS_BADGES[verificationStatus]} />
          </RowTitle>
          {reason && <RowNote>Reason: {reason}</RowNote>}
        </Row>
        <Row actions={<DecisionButtons decisions={[CHANGE_TYPE]} />}>
          <RowTitle title="Account type">
            <Badge tone="neutral" label={ACCOUNT_TYPE_CHOICES[accountType].label} />
          </RowTitle>
          <RowNote>{ACCOUNT_TYPE_CHOICES[accountType].about}</RowNote>
        </Row>
        <Row actions={<DecisionButtons decisions={[isBypass ? END_BYPASS : START_BYPASS]} />}>
          <RowTitle title="Bypass">
            <Badge tone={isBypass ? 'strong' : 'neutral'} label={isBypass ? 'On' : 'Off'} />
          </RowTitle>
          <RowNote>Skips approval and the subscription, but never a block.</RowNote>
        </Row>
      </ul>
    </Section>
  );
}
