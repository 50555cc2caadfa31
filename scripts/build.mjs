import { buildIfNeeded } from './lib/build.mjs';
import { installIfNeeded } from './lib/install.mjs';

installIfNeeded();
await buildIfNeeded();
