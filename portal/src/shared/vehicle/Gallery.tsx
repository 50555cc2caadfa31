import type { Picture } from '@forecourt/contracts';
import { useState } from 'react';
import './gallery.css';
import { Photo } from './Photo';

export function Gallery({ pictures, title }: { pictures: Picture[]; title: string }) {
  const [chosen, setChosen] = useState(0);
  const count = pictures.length;
  const shown = chosen < count ? chosen : 0;
  const step = (by: number) => setChosen((shown + by + count) % count);

  return (
    <section className="gallery" aria-label="Photos">
      <div className="gallery-stage">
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
