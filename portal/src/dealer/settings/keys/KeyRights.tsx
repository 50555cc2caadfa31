import { grantAllows, type Permission } from '@forecourt/contracts';
import Can from '@mui/icons-material/CheckRounded';
import Cannot from '@mui/icons-material/CloseRounded';
import { Box, Stack } from '@mui/material';

/** Drawn from the table that the server enforces. */
export function KeyRights({ isForOneVehicle }: { isForOneVehicle: boolean }) {
  const grant = isForOneVehicle ? 'vehicleKey' : 'dealershipKey';
  const rights: [Permission, string][] = [
    [
      'vehicles:write',
      isForOneVehicle ? 'See, edit and delete that car' : 'See, edit and delete cars',
    ],
    ['offers', isForOneVehicle ? 'Answer its offers and chat' : 'Answer offers and chat'],
    ['vehicles:add', isForOneVehicle ? 'Add cars or see the others' : 'Add cars'],
    ['feeds', 'Change and run the feed'],
    ['details', 'Change your details'],
    ['team', 'Manage the team or keys'],
    ['billing', 'See billing'],
    ['dealerships', 'Reach another dealership'],
  ];

  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { sm: '1fr 1fr' },
        gap: 1.5,
        p: 2,
        borderRadius: 1,
        bgcolor: 'background.default',
        fontSize: '0.875rem',
      }}
    >
      {[true, false].map((isAllowed) => {
        const title = isAllowed ? 'Its holder can' : 'Its holder cannot';
        const Mark = isAllowed ? Can : Cannot;
        return (
          <div key={title}>
            <strong>{title}</strong>
            <ul aria-label={title}>
              {rights
                .filter(([permission]) => grantAllows(grant, permission) === isAllowed)
                .map(([permission, words]) => (
                  <Stack key={permission} component="li" direction="row" sx={{ gap: 1, mt: 0.5 }}>
                    <Mark fontSize="small" color={isAllowed ? 'primary' : 'action'} />
                    {words}
                  </Stack>
                ))}
            </ul>
          </div>
        );
      })}
    </Box>
  );
}
