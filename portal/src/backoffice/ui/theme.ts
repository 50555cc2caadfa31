import type { RaThemeOptions } from 'react-admin';

const MODAL_WIDTH = 770;

// MUI derives shades from its palette, which therefore needs real colors. They match
// shared/ui/tokens.css, and everything else refers to those tokens by name.
const palette: RaThemeOptions['palette'] = {
  primary: { main: '#0b6b53', dark: '#08513f' },
  success: { main: '#0b6b53' },
  warning: { main: '#7a4b00' },
  error: { main: '#b3261e' },
  text: { primary: '#14211d', secondary: '#56635e' },
  background: { default: '#f6f6f2' },
  divider: '#e2e4dd',
};

const softAlert = (severity: string, background: string) => ({
  props: { severity, variant: 'standard' },
  style: { background, color: 'var(--ink)' },
});

export const theme: RaThemeOptions = {
  palette,
  shape: { borderRadius: 10 },
  typography: {
    fontFamily: 'var(--font)',
    body1: { fontSize: '0.9375rem' },
    button: { fontWeight: 600, textTransform: 'none' },
  },
  components: {
    MuiButtonBase: {
      defaultProps: { disableRipple: true },
      styleOverrides: {
        root: { '&.Mui-focusVisible': { outline: '2px solid var(--focus)', outlineOffset: 2 } },
      },
    },
    MuiButton: {
      defaultProps: { disableElevation: true },
      styleOverrides: {
        root: { minHeight: 40, paddingInline: 14, whiteSpace: 'nowrap' },
        outlined: {
          borderColor: 'var(--line-strong)',
          background: 'var(--surface)',
          color: 'var(--ink)',
          '&:hover': { background: 'var(--sunken)' },
        },
        sizeLarge: { minHeight: 48 },
      },
    },
    MuiTextField: { defaultProps: { variant: 'outlined', fullWidth: true } },
    MuiOutlinedInput: {
      styleOverrides: {
        root: { background: 'var(--surface)' },
        input: {
          '&::placeholder': { color: 'var(--muted)', opacity: 1 },
          // Any smaller and iOS zooms the page on focus.
          '@media (pointer: coarse)': { fontSize: '1rem' },
        },
        notchedOutline: { borderColor: 'var(--line-strong)' },
      },
    },
    // Or a hint touches the floating label of the field below it.
    MuiFormHelperText: { styleOverrides: { root: { marginBottom: 4 } } },
    MuiSwitch: { styleOverrides: { switchBase: { '&.Mui-focusVisible': { outlineOffset: -6 } } } },
    MuiTabs: { styleOverrides: { root: { minHeight: 44 } } },
    MuiTab: {
      styleOverrides: {
        root: {
          minWidth: 0,
          minHeight: 44,
          paddingInline: 12,
          '&.Mui-focusVisible': { outlineOffset: -4 },
        },
      },
    },
    MuiTableCell: {
      styleOverrides: {
        root: {
          borderColor: 'var(--line)',
          '&.MuiTableCell-alignRight': { fontVariantNumeric: 'tabular-nums' },
        },
        head: { color: 'var(--muted)', fontSize: '0.8125rem', fontWeight: 600 },
        sizeSmall: { padding: '10px 16px' },
      },
    },
    MuiBackdrop: {
      styleOverrides: {
        root: { '&:not(.MuiBackdrop-invisible)': { background: 'rgb(14 33 28 / 60%)' } },
      },
    },
    MuiDialog: {
      defaultProps: { maxWidth: false },
      styleOverrides: {
        // Hung from the top, so that buttons stay under the pointer when the content grows.
        container: { alignItems: 'flex-start' },
        paper: {
          width: MODAL_WIDTH,
          maxWidth: 'calc(100% - 24px)',
          maxHeight: 'calc(90% - 12px)',
          margin: '10dvh 0 0',
          borderRadius: 20,
        },
      },
    },
    MuiAlert: {
      styleOverrides: {
        root: {
          variants: [
            softAlert('success', 'var(--brand-soft)'),
            softAlert('warning', 'var(--warning-soft)'),
            softAlert('error', 'var(--danger-soft)'),
          ],
        },
        message: { overflowWrap: 'anywhere' },
      },
    },
  },
};
