/** Keeps a page's buttons in reach at the foot of the screen, however long the page is. */
export const stickyFooter = {
  position: 'sticky',
  bottom: 0,
  zIndex: 2,
  mx: { xs: -2, md: 0 },
  px: { xs: 2, md: 0 },
  py: 1.5,
  borderTop: 1,
  borderColor: 'divider',
  bgcolor: 'background.default',
  // Its own buttons are always in view, so focusing one need not scroll.
  '& :is(a, button)': { scrollMarginBlock: 0 },
} as const;
