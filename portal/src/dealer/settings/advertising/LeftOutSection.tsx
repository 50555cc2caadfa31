import type { LeftOutCar } from '@forecourt/contracts';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { FilterBar, MenuFilter } from '../../../backoffice/lists/filters';
import { RecordList } from '../../../backoffice/lists/RecordList';
import { Row, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { Section } from '../../../backoffice/ui/Section';
import { Badge } from '../../../shared/ui/Badge';
import { Notice } from '../../../shared/ui/Notice';
import { paths } from '../../paths';
import { CHANNELS } from './channels';

export function LeftOutSection() {
  return (
    <Section
      title="Cars left out"
      about="A car joins the feeds as soon as it has what they ask for. Sold and archived cars are never in them."
    >
      <RecordList<LeftOutCar>
        resource="syndication/left-out"
        subject="cars"
        sort={{ field: 'id', order: 'DESC' }}
        filters={
          <FilterBar>
            <MenuFilter source="channel" label="Feed" any="Either feed" options={CHANNELS} />
          </FilterBar>
        }
        empty={<Notice title="No car is left out" />}
      >
        {({ id, title, stockNumber, reasons }) => (
          <Row
            actions={
              <Button component={Link} to={paths.vehicle(id)} aria-label={`Open ${title}`}>
                Open
              </Button>
            }
          >
            <RowTitle title={title}>
              {stockNumber && <Badge tone="neutral" label={stockNumber} />}
            </RowTitle>
            <RowNote>{reasons.map(({ message }) => message).join(' ')}</RowNote>
          </Row>
        )}
      </RecordList>
    </Section>
  );
}
