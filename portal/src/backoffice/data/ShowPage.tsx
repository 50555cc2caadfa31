import { Fragment, type ReactNode } from 'react';
import { ShowBase } from 'react-admin';
import { Loaded } from '../../shared/ui/Loaded';
import { RECORD_QUERY } from './record-query';

interface Props {
  back: ReactNode;
  /** Completes "We could not load the …". */
  subject: string;
  missing: ReactNode;
  /** Set it if the list's rows lack fields, so that they are not shown in the record's place. */
  meta?: Record<string, unknown>;
  children: ReactNode;
}

/** Loads the record that the address names, and renders its children in that `RecordContext`. */
export function ShowPage({ back, meta, children, ...texts }: Props) {
  return (
    <div className="stack">
      {back}
      <ShowBase<{ id: string }>
        queryOptions={{ ...RECORD_QUERY, meta }}
        render={({ record, error, refetch }) => (
          <Loaded query={{ data: record, error, refetch }} {...texts}>
            {({ id }) => <Fragment key={id}>{children}</Fragment>}
          </Loaded>
        )}
      />
    </div>
  );
}
