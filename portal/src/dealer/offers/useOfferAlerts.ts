import { useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { useNotify } from 'react-admin';
import { useMatch } from 'react-router-dom';
import { refresh } from '../../shared/api/query-client';
import { formatMoney } from '../../shared/format';
import { useLive } from '../../shared/live/useLive';
import { paths } from '../paths';
import { useRefreshDeals } from './useRefreshDeals';

// The vehicles service hears of an offer separately, and can be a moment behind the socket.
const SECOND_LOOK_MS = 2000;

const PREVIEW_LENGTH = 80;

/** Keeps every screen's offers current, and announces what buyers do. */
export function useOfferAlerts(): void {
  const queryClient = useQueryClient();
  const refreshDeals = useRefreshDeals();
  const notify = useNotify();
  const openChat = useMatch(paths.chat(':vehicleId', ':offerId'))?.params.offerId;
  const secondLook = useRef<ReturnType<typeof setTimeout>>(undefined);

  useLive({
    onConnect: () => void refreshDeals(),

    onOffer(offer) {
      void refreshDeals();
      clearTimeout(secondLook.current);
      secondLook.current = setTimeout(() => void refresh(queryClient, 'vehicles'), SECOND_LOOK_MS);
      if (offer.action === 'business') {
        const { buyer, vehicle } = offer;
        notify(`New offer: ${formatMoney(offer)} from ${buyer.fullName} for ${vehicle.title}`);
      }
    },

    onMessage({ offerId, senderType, body }) {
      void refresh(queryClient, 'offers');
      if (senderType === 'buyer' && offerId !== openChat) {
        const cut = body.length > PREVIEW_LENGTH ? '…' : '';
        notify(`New message from a buyer: “${body.slice(0, PREVIEW_LENGTH)}${cut}”`);
      }
    },
  });
}
