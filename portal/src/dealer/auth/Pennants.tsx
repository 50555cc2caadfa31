const COLORS = ['var(--accent)', 'var(--brand)', 'white'];
const WIDTH = 660;
const SPACING = 55;

/** The height of a string that sags between two posts. */
const stringAt = (x: number) => 70 - 60 * (1 - (2 * x) / WIDTH) ** 2;

/** The bunting over a car lot. */
export function Pennants() {
  const starts = Array.from({ length: WIDTH / SPACING }, (_, index) => index * SPACING + 6);
  return (
    <svg viewBox={`0 0 ${WIDTH} 130`} aria-hidden>
      <path d={`M0 10Q${WIDTH / 2} 130 ${WIDTH} 10`} fill="none" stroke="var(--on-night)" />
      {starts.map((x, index) => (
        <path
          key={x}
          d={`M${x} ${stringAt(x)}L${x + 42} ${stringAt(x + 42)}L${x + 21} ${stringAt(x + 21) + 54}z`}
          fill={COLORS[index % COLORS.length]}
        />
      ))}
    </svg>
  );
}
