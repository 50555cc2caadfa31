/** The start of a text, without splitting a surrogate pair. */
export function cutText(text: string, length: number): string {
  const splitsPair = (text.codePointAt(length - 1) ?? 0) > 0xffff;
  return text.slice(0, splitsPair ? length - 1 : length);
}

/** As `cutText`, with an ellipsis where something was cut. */
export function shorten(text: string, length: number): string {
  return text.length > length ? `${cutText(text, length)}…` : text;
}

/** A copy to keep. V8 makes a substring a view, which keeps alive the whole chunk it came from. */
export function copyString(text: string): string {
  return ` ${text}`.slice(1);
}
