import type { Message, Offer } from '@forecourt/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { useDataProvider, useNotify } from 'react-admin';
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
  const dataProvider = useDataProvider();
  const refreshDeals = useRefreshDeals();
  const notify = useNotify();
  const openChat = useMatch(paths.chat(':vehicleId', ':offerId'))?.params.offerId;
  const secondLook = useRef<ReturnType<typeof setTimeout>>(undefined);

  async function announce({ offerId, body }: Message) {
    const sender = await dataProvider.getOne<Offer>('offers', { id: offerId }).then(
      ({ data }) => `${data.buyer.fullName} about ${data.vehicle.title}`,
      () => 'a buyer',
    );
    const preview = body.length > PREVIEW_LENGTH ? `${body.slice(0, PREVIEW_LENGTH)}…` : body;
    notify(`Message from ${sender}: “${preview}”`);
  }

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

    onMessage(message) {
      void refresh(queryClient, 'offers');
      if (message.senderType === 'buyer' && message.offerId !== openChat) void announce(message);
    },
  });
}
