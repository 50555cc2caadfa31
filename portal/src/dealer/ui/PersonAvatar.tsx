import { Avatar } from '@mui/material';

function initialsOf(fullName: string): string {
  const letters = fullName.match(/(?<=^|\s)\p{L}/gu) ?? [];
  return [letters[0], letters.slice(1).at(-1)].join('').toUpperCase();
}

/** Decoration beside a name, so screen readers skip it. */
export function PersonAvatar({ fullName, url = '' }: { fullName: string; url?: string }) {
  return (
    <Avatar
      aria-hidden
      src={url || undefined}
      sx={{
        width: 36,
        height: 36,
        bgcolor: 'var(--brand-soft)',
        color: 'primary.dark',
        fontSize: '0.8125rem',
        fontWeight: 700,
      }}
    >
      {initialsOf(fullName) || null}
    </Avatar>
  );
}
