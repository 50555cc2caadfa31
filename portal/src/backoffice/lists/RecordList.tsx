import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import {
  ListBase,
  Pagination,
  RecordContextProvider,
  useListContext,
  type ListControllerProps,
  type SortPayload,
} from 'react-admin';
import { Loaded } from '../../shared/ui/Loaded';
import { Notice } from '../../shared/ui/Notice';
import { useListFilter, type Filter } from './filters';

export const OLDEST_FIRST: SortPayload = { field: 'createdAt', order: 'ASC' };
export const NEWEST_FIRST: SortPayload = { field: 'createdAt', order: 'DESC' };

type ListProps = 'resource' | 'sort' | 'perPage' | 'filter';

interface Props<Item> extends Pick<ListControllerProps, ListProps> {
  /** Completes "No … match" and "We could not load the …". */
  subject: string;
  /** Shown when there is nothing, and no filter is to blame. */
  empty: ReactNode;
  /** For the filters that have better words than "No … match". */
  noMatch?: (filter: Filter) => ReactNode;
  /** One row, rendered in each record's `RecordContext`. */
  children: ReactNode | ((record: Item) => ReactNode);
  filters?: ReactNode;
  /** Keeps the filters and the page in the address. Only one list on a page can. */
  syncWithLocation?: boolean;
  refetchInterval?: number;
}

/** A `<ListBase>` of `<Row>`s, with paging and its loading, failed and empty states. */
export function RecordList<Item extends { id: string }>(props: Props<Item>) {
  const { resource, sort, perPage = 20, filter } = props;
  return (
    <ListBase
      {...{ resource, sort, perPage, filter }}
      storeKey={false}
      disableSyncWithLocation={!props.syncWithLocation}
      // The list itself says what failed, so react-admin's toast is left out.
      queryOptions={{ refetchInterval: props.refetchInterval, onError: () => undefined }}
    >
      {props.filters}
      <Results<Item> {...props} />
    </ListBase>
  );
}

function Results<Item extends { id: string }>(props: Props<Item>) {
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
          <RecordContextProvider key={record.id} value={record}>
            {typeof children === 'function' ? children(record) : children}
          </RecordContextProvider>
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
