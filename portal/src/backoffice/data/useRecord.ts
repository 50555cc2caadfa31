import { useRecordContext } from 'react-admin';

/** `useRecordContext` for a component that is only rendered once its record has loaded. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- as in react-admin
export function useRecord<Item extends { id: string }>(): Item {
  const record = useRecordContext<Item>();
  if (!record) throw new Error('useRecord needs a RecordContext.');
  return record;
}
