import type { VehicleRow } from '@forecourt/contracts';
import { Box, Button } from '@mui/material';
import { useCanAccess } from 'react-admin';
import { describeAuction } from '../auction-text';
import { useBulk } from '../tasks/useBulk';
import { useAuctions } from '../useAuctions';

export function AuctionsPanel({ vehicle }: { vehicle: VehicleRow }) {
  const auctions = useAuctions(vehicle.auctionIds);
  const { canAccess: canWrite } = useCanAccess({ resource: 'vehicles', action: 'edit' });
  const bulk = useBulk();
  if (auctions.length === 0) return null;

  const takeOut = (auctionId: string) =>
    bulk.start({ ids: [vehicle.id], action: 'leaveAuction', auctionId });

  return (
    <section className="panel" aria-label="Auctions">
      <h2>Auctions</h2>
      <ul>
        {auctions.map((auction) => (
          <Box key={auction.id} component="li" className="spread" sx={{ mt: 1.5 }}>
            <Box sx={{ flex: 1, overflowWrap: 'anywhere' }}>
              <strong>{auction.title}</strong>
              <p className="muted">{describeAuction(auction)}</p>
            </Box>
            {canWrite && auction.status !== 'ended' && (
              <Button
                variant="outlined"
                aria-label={`Take out of ${auction.title}`}
                disabled={bulk.percent !== null}
                onClick={() => takeOut(auction.id)}
              >
                Take out
              </Button>
            )}
          </Box>
        ))}
      </ul>
    </section>
  );
}
