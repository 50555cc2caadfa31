import { Box, Button } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { ListBase, Pagination, useListContext, type SortPayload } from 'react-admin';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import { useListFilter, type Filter } from './filters';

export const OLDEST_FIRST: SortPayload = { field: 'createdAt', order: 'ASC' };
export const NEWEST_FIRST: SortPayload = { field: 'createdAt', order: 'DESC' };

interface ResultsProps<Item> {
  /** Completes "No … match" and "We could not load the …". */
  subject: string;
  /** Shown when there is nothing, and no filter is to blame. */
  empty: ReactNode;
  /** For the filters that have better words than "No … match". */
  noMatch?: (filter: Filter) => ReactNode;
  children: (record: Item) => ReactNode;
}

interface Props<Item> extends ResultsProps<Item> {
  resource: string;
  sort: SortPayload;
  perPage?: number;
  /** Always applied, and not the reader's to change. */
  scope?: Record<string, string>;
  filters?: ReactNode;
  /** Keeps the filters and the page in the address. Only one list on a page can. */
  isInAddress?: boolean;
  refreshMs?: number;
}

/** A paged list of `<Row>`s for a `<Section>`, with its loading, failed and empty states. */
export function RecordList<Item extends { id: string }>(props: Props<Item>) {
  const {
    resource,
    sort,
    perPage = 20,
    scope,
    filters,
    isInAddress,
    refreshMs,
    ...results
  } = props;
  return (
    <ListBase
      resource={resource}
      sort={sort}
      perPage={perPage}
      filter={scope}
      storeKey={false}
      disableSyncWithLocation={!isInAddress}
      // The list itself says what failed, so react-admin's toast is left out.
      queryOptions={{ refetchInterval: refreshMs, onError: () => undefined }}
    >
      {filters}
      <Results<Item> {...results} />
    </ListBase>
  );
}

function Results<Item extends { id: string }>(props: ResultsProps<Item>) {
  const { subject, empty, noMatch, children } = props;
  const list = useListContext<Item>();
  const { filter, isFiltered, clear } = useListFilter();
  const showAll = (
    <Button variant="outlined" onClick={clear}>
      Clear filters
    </Button>
  );

  if (!list.data?.length) {
    const unmatched = noMatch?.(filter) ?? (
      <Notice title={`No ${subject} match`} action={showAll} />
    );
    return (
      <Box sx={{ borderTop: 1, borderColor: 'divider', '& .notice': { py: 4 } }}>
        <Loaded
          query={list}
          subject={subject}
          missing={isFiltered && <Notice title="This filter is not valid" action={showAll} />}
        >
          {() => (isFiltered ? unmatched : empty)}
        </Loaded>
      </Box>
    );
  }
  return (
    <>
      <ul>
        {list.data.map((record) => (
          <Fragment key={record.id}>{children(record)}</Fragment>
        ))}
      </ul>
      {(list.hasNextPage || list.hasPreviousPage) && (
        <Box sx={{ borderTop: 1, borderColor: 'divider' }}>
          <Pagination rowsPerPageOptions={[]} />
        </Box>
      )}
    </>
  );
}
