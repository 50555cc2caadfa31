import {
  API_V1,
  formatCount,
  type Lead,
  type LeadKind,
  type LeadStatus,
} from '@forecourt/contracts';
import Question from '@mui/icons-material/HelpOutlineRounded';
import Offer from '@mui/icons-material/LocalOfferOutlined';
import Test from '@mui/icons-material/ScienceOutlined';
import { Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatDateTime } from '../../../backoffice/ui/date-time';
import { Row, RowIcon, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { path } from '../../../shared/api/http';
import { joinFacts } from '../../../shared/format';
import { Badge, type BadgeProps } from '../../../shared/ui/Badge';
import { paths } from '../../paths';
import { SendButton } from '../SendButton';

export const LEAD_BADGES: Record<LeadStatus, BadgeProps> = {
  waiting: { tone: 'warning', label: 'Waiting' },
  sent: { tone: 'positive', label: 'Sent' },
  failed: { tone: 'danger', label: 'Failed' },
};

const ICONS = { offer: Offer, enquiry: Question, test: Test } satisfies Record<LeadKind, unknown>;

export function LeadRow({ lead }: { lead: Lead }) {
  const { id, kind, offerId, vehicleId, buyerName, vehicleTitle, status, reason, to } = lead;
  const resend = status !== 'waiting' && (
    <SendButton
      resource="leads"
      url={API_V1 + path`/leads/${id}/resend`}
      done="The lead is on its way again."
      variant="outlined"
    >
      Send again
    </SendButton>
  );

  return (
    <Row icon={<RowIcon icon={ICONS[kind]} />} actions={resend}>
      <RowTitle title={buyerName}>
        <Badge {...LEAD_BADGES[status]} />
      </RowTitle>
      {offerId && vehicleId && (
        <Typography variant="body2">
          {kind === 'offer' ? 'Offer on ' : 'Question about '}
          <Link to={paths.chat(vehicleId, offerId)}>{vehicleTitle}</Link>
        </Typography>
      )}
      {reason && (
        <Typography variant="body2" color={status === 'failed' ? 'error' : 'warning'}>
          {reason}
        </Typography>
      )}
      <RowNote>
        {joinFacts(
          formatDateTime(lead.sentAt ?? lead.createdAt),
          to && `To ${to}`,
          lead.resends > 0 && formatCount(lead.resends, 'resend'),
        )}
      </RowNote>
    </Row>
  );
}
