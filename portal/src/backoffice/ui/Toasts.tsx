import { Alert, Stack } from '@mui/material';
import { useEffect } from 'react';
import { useNotificationContext, type NotificationPayload } from 'react-admin';

const TOAST_MS = 4000;
const MOST_AT_ONCE = 3;

/** react-admin shows notifications one by one, which would hold back news of an offer. */
export function Toasts() {
  const { notifications } = useNotificationContext();
  return (
    <Stack
      aria-live="polite"
      sx={{
        position: 'fixed',
        // On a phone the lower place would cover a modal's title.
        top: { xs: 8, sm: 72 },
        right: 16,
        zIndex: 'snackbar',
        alignItems: 'flex-end',
        gap: 1,
        maxWidth: 'min(400px, 100vw - 32px)',
        pointerEvents: 'none',
        // Older ones are hidden rather than removed, so that their timers still run out.
        [`& > :nth-last-of-type(n + ${MOST_AT_ONCE + 1})`]: { display: 'none' },
      }}
    >
      {notifications.map((notification) => (
        <Toast key={keyOf(notification)} notification={notification} />
      ))}
    </Stack>
  );
}

const keys = new WeakMap<NotificationPayload, number>();
let lastKey = 0;

function keyOf(notification: NotificationPayload) {
  if (!keys.has(notification)) keys.set(notification, ++lastKey);
  return keys.get(notification);
}

function Toast({ notification }: { notification: NotificationPayload }) {
  const { setNotifications } = useNotificationContext();

  useEffect(() => {
    const close = () => setNotifications((all) => all.filter((other) => other !== notification));
    const timer = setTimeout(close, TOAST_MS);
    return () => clearTimeout(timer);
  }, [notification, setNotifications]);

  return (
    <Alert
      variant="filled"
      severity={notification.type}
      sx={{ boxShadow: 6, ...(notification.type === 'info' && { bgcolor: 'var(--night)' }) }}
    >
      {notification.message}
    </Alert>
  );
}
