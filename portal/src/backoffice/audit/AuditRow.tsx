import { AUDIT_ACTIONS, type AuditEvent } from '@forecourt/contracts';
import Automatic from '@mui/icons-material/AutorenewRounded';
import Key from '@mui/icons-material/KeyRounded';
import Shield from '@mui/icons-material/ShieldOutlined';
import { Link, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { PersonAvatar } from '../ui/PersonAvatar';
import { formatDateTime } from '../ui/date-time';
import { useListFilter } from '../lists/filters';
import { Row, RowIcon, RowNote } from '../lists/Row';

export interface AuditLinks {
  /** The page of a record, by its kind. */
  records: Record<string, (id: string) => string>;
  /** Given where entries of many dealerships are mixed, each of which then names its own. */
  dealership?: (id: string) => string;
}

export function AuditRow({ event, links }: { event: AuditEvent; links: AuditLinks }) {
  const { at, actor, delegateKey, action, record, detail, businessId, dealershipName } = event;
  const actionLabel = AUDIT_ACTIONS[action];
  const recordPage = links.records[record.kind]?.(record.id);
  const isAboutActor = record.id === (delegateKey ?? actor).id;
  const name = (
    <FilterLink source="actorId" id={actor.id}>
      {actor.name}
    </FilterLink>
  );

  return (
    <Row icon={<ActorIcon {...event} />}>
      <Typography>
        {/* Under a key, `actor` is only the person who issued it. */}
        {delegateKey ? (
          <FilterLink source="keyId" id={delegateKey.id}>
            {delegateKey.label}
          </FilterLink>
        ) : (
          name
        )}{' '}
        {actionLabel.charAt(0).toLowerCase() + actionLabel.slice(1)}
        {record.label && !isAboutActor && (
          <>
            {': '}
            {recordPage ? <RouterLink to={recordPage}>{record.label}</RouterLink> : record.label}
          </>
        )}
      </Typography>
      {detail && <Typography variant="body2">{detail}</Typography>}
      <RowNote>
        <time dateTime={at}>{formatDateTime(at)}</time>
        {delegateKey && (
          <>
            {' '}
            · Under {delegateKey.isApiKey ? 'an API' : 'a delegate'} key issued by {name}
          </>
        )}
        {!delegateKey && actor.kind === 'operator' && ' · Operator'}
        {actor.kind === 'buyer' && ' · Buyer'}
        {links.dealership && businessId && record.kind !== 'dealership' && (
          <>
            {' · '}
            <RouterLink to={links.dealership(businessId)}>
              {dealershipName ?? 'Dealership'}
            </RouterLink>
          </>
        )}
      </RowNote>
    </Row>
  );
}

const ICONS = { operator: Shield, system: Automatic, dealer: null, buyer: null };

function ActorIcon({ actor, delegateKey }: AuditEvent) {
  const icon = delegateKey ? Key : ICONS[actor.kind];
  return icon ? <RowIcon icon={icon} /> : <PersonAvatar fullName={actor.name} />;
}

/** A name that narrows the log to its own entries. */
function FilterLink({
  source,
  id,
  children,
}: {
  source: string;
  id: string | null;
  children: string;
}) {
  const { change } = useListFilter();
  if (!id) return <strong>{children}</strong>;
  return (
    <Link
      component="button"
      color="inherit"
      underline="hover"
      title="Show only their activity"
      onClick={() => change({ [source]: id })}
      sx={{ font: 'inherit', fontWeight: 600, textAlign: 'left', verticalAlign: 'baseline' }}
    >
      {children}
    </Link>
  );
}
