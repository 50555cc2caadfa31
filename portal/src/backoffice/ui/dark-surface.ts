/** The dark background of the side bar and of the pages outside the shell. */
export const darkSurface = {
  '--focus': 'var(--accent)',
  bgcolor: 'var(--night)',
  color: 'white',
};

/** A link or button on that background. */
export const navItem = {
  width: '100%',
  minHeight: 42,
  justifyContent: 'flex-start',
  gap: 1.5,
  px: 1.5,
  py: 1,
  borderRadius: 1,
  color: 'var(--on-night)',
  font: 'inherit',
  fontSize: '0.875rem',
  fontWeight: 500,
  overflowWrap: 'anywhere',
  textAlign: 'left',
  '&:hover, &.active': { bgcolor: 'rgb(255 255 255 / 9%)', color: 'white' },
  '&.active svg': { color: 'var(--accent)' },
  '&.Mui-focusVisible': { outlineOffset: -2 },
};
