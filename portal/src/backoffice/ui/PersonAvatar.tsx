import { Avatar } from '@mui/material';

function initialsOf(fullName: string): string {
  const letters = fullName.match(/(?<=^|\s)\p{L}/gu) ?? [];
  return [letters[0], letters.slice(1).at(-1)].join('').toUpperCase();
}

interface Props {
  fullName: string;
  url?: string;
  size?: number;
}

/** Decoration beside a name, so screen readers skip it. */
export function PersonAvatar({ fullName, url = '', size = 36 }: Props) {
  return (
    <Avatar
      aria-hidden
      src={url || undefined}
      sx={{
        width: size,
        height: size,
        bgcolor: 'var(--brand-soft)',
        color: 'primary.dark',
        fontSize: size * 0.36,
        fontWeight: 700,
      }}
    >
      {initialsOf(fullName) || null}
    </Avatar>
  );
}
