// Buttons that act. Arrows, pagers and toggles are not among them, as they are clicked in a row.
const ACTIONS = '.MuiButton-root, .MuiMenuItem-root, button.button, button.link';

/**
 * Makes a double click on a button one click. Disabling the button is not enough: the second click
 * may come before that, or after the answer, on whatever has taken the button's place.
 */
export function ignoreDoubleClicks(): void {
  let beganOnAction = false;
  function filter(click: MouseEvent) {
    if (click.detail === 1) {
      beganOnAction = click.target instanceof Element && click.target.closest(ACTIONS) !== null;
    } else if (click.detail > 1 && beganOnAction) {
      click.preventDefault();
      click.stopPropagation();
    }
  }
  window.addEventListener('click', filter, { capture: true });
}
