import type { Picture } from '@forecourt/contracts';
import { useRef, useState, type ReactNode, type TouchEvent } from 'react';
import './gallery.css';
import { Photo } from './Photo';

const SWIPE_PIXELS = 40;

interface Props {
  pictures: Picture[];
  title: string;
  /** What the reader can do about a vehicle that has no photos. */
  remedy?: ReactNode;
}

export function Gallery({ pictures, title, remedy }: Props) {
  const [chosen, setChosen] = useState(0);
  const count = pictures.length;
  const shown = chosen < count ? chosen : 0;
  const step = (by: number) => setChosen((shown + by + count) % count);

  const touchedAt = useRef<{ clientX: number; clientY: number }>(undefined);
  function endSwipe({ changedTouches }: TouchEvent) {
    const [from, to] = [touchedAt.current, changedTouches[0]];
    if (!from || !to || count < 2) return;
    const across = from.clientX - to.clientX;
    const least = Math.max(SWIPE_PIXELS, Math.abs(from.clientY - to.clientY));
    if (Math.abs(across) > least) step(Math.sign(across));
  }

  if (count === 0) {
    return (
      <section className="gallery-empty" aria-label="Photos">
        <Photo url={null} />
        <p className="muted">No photos yet</p>
        {remedy}
      </section>
    );
  }
  return (
    <section className="gallery" aria-label="Photos">
      <div
        className="gallery-stage"
        // Two fingers are a zoom.
        onTouchStart={({ touches }) => {
          touchedAt.current = touches.length === 1 ? touches[0] : undefined;
        }}
        onTouchEnd={endSwipe}
      >
        <Photo url={pictures[shown]?.image.url} alt={`${title}, photo ${shown + 1} of ${count}`} />
        {count > 1 && (
          <div className="gallery-steps">
            <button type="button" aria-label="Previous photo" onClick={() => step(-1)}>
              ←
            </button>
            <span aria-live="polite">
              {shown + 1} / {count}
            </span>
            <button type="button" aria-label="Next photo" onClick={() => step(1)}>
              →
            </button>
          </div>
        )}
      </div>
      {count > 1 && (
        <div className="gallery-strip">
          {pictures.map((picture, index) => (
            <button
              key={index}
              type="button"
              aria-label={`Show photo ${index + 1}`}
              aria-current={index === shown}
              // One tab stop, however many photos: the arrows above reach them all.
              tabIndex={index === shown ? 0 : -1}
              onClick={() => setChosen(index)}
            >
              <Photo url={picture.avatar.url} />
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
