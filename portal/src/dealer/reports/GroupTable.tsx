import type { ReportGroup, ReportGrouping } from '@forecourt/contracts';
import {
  Link,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  TableSortLabel,
} from '@mui/material';
import { Pagination, useListContext } from 'react-admin';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import type { ReportQuery } from '../providers/methods/reports';
import { FIGURE_NAMES, FIGURES, narrowQuery, type Figure, type OpenedFigure } from './figures';
import { formatReportDay } from './ranges';

export const GROUP_LABELS: Record<ReportGrouping, string> = {
  car: 'Car',
  person: 'Person',
  dealership: 'Dealership',
  day: 'Day',
};

const table = {
  '& :is(td, th)': { px: 1.5 },
  '& :is(td, thead th)': { whiteSpace: 'nowrap' },
  // The names stay in view while a phone scrolls the figures.
  '& tr > :first-child': {
    position: 'sticky',
    left: 0,
    zIndex: 1,
    minWidth: 140,
    pl: { xs: 2, md: 2.5 },
    bgcolor: 'var(--surface)',
    overflowWrap: 'anywhere',
  },
  '& tr > :last-child': { pr: { xs: 2, md: 2.5 } },
};

interface Props {
  by: ReportGrouping;
  query: ReportQuery;
  onOpen: (opened: OpenedFigure) => void;
}

export function GroupTable({ by, query, onOpen }: Props) {
  const list = useListContext<ReportGroup>();
  const names = FIGURE_NAMES.filter((name) => by !== 'person' || name !== 'views');

  function cell(group: ReportGroup, figure: Figure) {
    const value = figure.show(group);
    if (value === null) return <span className="muted">{figure.none}</span>;
    const about = by === 'day' ? undefined : group.name;
    return (
      <Link
        component="button"
        aria-haspopup="dialog"
        aria-label={`${figure.label}: ${value}`}
        sx={{ minWidth: 24, minHeight: 24, font: 'inherit', fontWeight: 600, textAlign: 'right' }}
        onClick={() => onOpen({ figure, about, query: narrowQuery(query, by, group) })}
      >
        {value}
      </Link>
    );
  }

  const rowsOf = (groups: ReportGroup[]) => (
    <>
      <TableContainer>
        <Table size="small" aria-label={`Figures by ${by}`} sx={table}>
          <TableHead>
            <TableRow>
              <Heading field="name" label={GROUP_LABELS[by]} />
              {names.map((name) => (
                <Heading key={name} field={name} label={FIGURES[name].label} />
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {groups.map((group) => (
              <TableRow key={group.id}>
                <TableCell component="th" scope="row" sx={{ fontWeight: 600 }}>
                  {by === 'day' ? formatReportDay(group.id) : group.name}
                </TableCell>
                {names.map((name) => (
                  <TableCell key={name} align="right">
                    {cell(group, FIGURES[name])}
                  </TableCell>
                ))}
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </TableContainer>
      {(list.hasNextPage || list.hasPreviousPage) && <Pagination rowsPerPageOptions={[]} />}
    </>
  );

  const empty = (
    <Notice title="Nothing happened in this period">
      Views, offers and sales appear here as buyers find your cars. Try a longer period.
    </Notice>
  );
  return (
    <Loaded query={list} subject="breakdown">
      {(groups) => (groups.length > 0 ? rowsOf(groups) : empty)}
    </Loaded>
  );
}

function Heading({ field, label }: { field: string; label: string }) {
  const { sort, setSort } = useListContext();
  // Sums in different currencies have no order.
  if (field === 'revenue') return <TableCell align="right">{label}</TableCell>;

  const isSorted = sort.field === field;
  const isDescending = isSorted ? sort.order === 'DESC' : field !== 'name';
  const direction = isDescending ? 'desc' : 'asc';
  return (
    <TableCell align={field === 'name' ? 'left' : 'right'} sortDirection={isSorted && direction}>
      <TableSortLabel
        active={isSorted}
        direction={direction}
        onClick={() => setSort({ field, order: isDescending === isSorted ? 'ASC' : 'DESC' })}
      >
        {label}
      </TableSortLabel>
    </TableCell>
  );
}
