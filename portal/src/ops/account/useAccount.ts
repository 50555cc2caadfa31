import { useQuery } from '@tanstack/react-query';
import { getAccount } from './actions';

/** Under the key of the two-step panel, so that turning that on or off reads it again. */
export const useAccount = () =>
  useQuery({ queryKey: ['two-step', 'account'], queryFn: getAccount }).data;
