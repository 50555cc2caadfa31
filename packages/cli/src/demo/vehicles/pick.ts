/** Varies the demo without randomness, so that every installation shows the same one. */
export function pick<T>(choices: readonly [T, ...T[]], seed: number): T {
  return choices[seed % choices.length] ?? choices[0];
}
