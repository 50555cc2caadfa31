import { REPORT_GROUPINGS, type ReportGrouping } from '@forecourt/contracts';
import { Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import { ListBase, type SortPayload } from 'react-admin';
import { Section } from '../../backoffice/ui/Section';
import type { ReportQuery } from '../providers/methods/reports';
import { CsvButton } from './CsvButton';
import type { OpenedFigure } from './figures';
import { GROUP_LABELS, GroupTable } from './GroupTable';

const MOST_OFFERS_FIRST: SortPayload = { field: 'offers', order: 'DESC' };
const LATEST_FIRST: SortPayload = { field: 'name', order: 'DESC' };

interface Props {
  query: ReportQuery;
  onOpen: (opened: OpenedFigure) => void;
}

export function Breakdown({ query, onOpen }: Props) {
  const [by, setBy] = useState<ReportGrouping>('car');
  const filter = { ...query, by };
  return (
    <Section
      title="Breakdown"
      about="Choose any figure to see the rows behind it."
      action={<CsvButton table={by} query={query} />}
    >
      <Tabs
        aria-label="Breakdown"
        variant="scrollable"
        scrollButtons={false}
        value={by}
        onChange={(_event, chosen: ReportGrouping) => setBy(chosen)}
        sx={{ px: 1, borderBottom: 1, borderColor: 'divider' }}
      >
        {REPORT_GROUPINGS.map((grouping) => (
          <Tab key={grouping} value={grouping} label={GROUP_LABELS[grouping]} />
        ))}
      </Tabs>
      <ListBase
        // A new list, or the old one's rows and page number would stay up under the new headings.
        key={JSON.stringify(filter)}
        resource="reports/groups"
        filter={filter}
        sort={by === 'day' ? LATEST_FIRST : MOST_OFFERS_FIRST}
        perPage={15}
        storeKey={false}
        disableSyncWithLocation
        queryOptions={{ onError: () => undefined }}
      >
        <GroupTable by={by} query={query} onOpen={onOpen} />
      </ListBase>
    </Section>
  );
}
