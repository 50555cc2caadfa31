import { formatCount } from '@forecourt/contracts';
import type { Vehicle } from '@forecourt/contracts';
import { Box, ButtonBase, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatMiles, formatPrice, formatVehicleAge, joinFacts } from '../../shared/format';
import { Photo } from '../../shared/vehicle/Photo';
import { paths } from '../paths';
import { identifiersOf, VehicleStatus } from './vehicle-parts';

export function VehicleCards({ vehicles }: { vehicles: Vehicle[] }) {
  return (
    <ul>
      {vehicles.map((vehicle) => (
        <Box key={vehicle.id} component="li" sx={{ borderBottom: 1, borderColor: 'divider' }}>
          <Card vehicle={vehicle} />
        </Box>
      ))}
    </ul>
  );
}

function Card({ vehicle }: { vehicle: Vehicle }) {
  const { id, title, pictures, odometer, year, numberOfOffers } = vehicle;
  return (
    <ButtonBase
      component={Link}
      to={paths.vehicle(id)}
      sx={{
        display: 'grid',
        gridTemplateColumns: '108px minmax(0, 1fr)',
        gap: '8px 12px',
        alignItems: 'start',
        p: 1.5,
        overflowWrap: 'anywhere',
        '&.Mui-focusVisible': { outlineOffset: -2 },
      }}
    >
      <Photo url={pictures[0]?.avatar.url} />
      <div>
        <Typography sx={{ fontWeight: 600, lineHeight: 1.3 }}>{title}</Typography>
        <Typography color="textSecondary" sx={{ mt: 0.25, fontSize: '0.8125rem' }}>
          {joinFacts(formatMiles(odometer), formatVehicleAge(year))}
        </Typography>
        <Typography color="textSecondary" sx={{ fontSize: '0.6875rem' }}>
          {identifiersOf(vehicle)}
        </Typography>
      </div>
      <strong>{formatPrice(vehicle)}</strong>
      <div className="spread">
        <VehicleStatus vehicle={vehicle} />
        {numberOfOffers > 0 && (
          <Typography variant="body2" color="primary" sx={{ fontWeight: 600 }}>
            {formatCount(numberOfOffers, 'offer')}
          </Typography>
        )}
      </div>
    </ButtonBase>
  );
}
