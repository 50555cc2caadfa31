import { AD_HEADINGS } from '@forecourt/feed-reader';
import { AD_FORMATS } from './ad-formats';

test.each(Object.keys(AD_FORMATS))(
  'the feed reader knows the headings of the %s feed',
  (channel) => {
    expect(Object.keys(AD_FORMATS[channel].columns)).toEqual(AD_HEADINGS[channel]);
  },
);
