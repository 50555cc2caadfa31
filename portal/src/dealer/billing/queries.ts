import { useQuery } from '@tanstack/react-query';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { useDealerProvider } from '../providers/data-provider';

/** Every billing query's key begins with this. */
export const BILLING = 'billing';

export const usePlans = () =>
  useQuery({ queryKey: [BILLING, 'plans'], queryFn: useDealerProvider().getPlans });

export const useSubscriptions = () =>
  useQuery({ queryKey: [BILLING, 'subscriptions'], queryFn: useDealerProvider().getSubscriptions });

export const useWallet = () =>
  useQuery({ queryKey: [BILLING, 'wallet'], queryFn: useDealerProvider().getWallet });

export const useRefreshBilling = () => useRefreshAndNotify(BILLING, 'invoices', 'wallet-entries');
