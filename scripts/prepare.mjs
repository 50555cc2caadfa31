// npm runs this after an install, including one from a git URL.
import { buildIfNeeded } from './lib/build.mjs';
import { hasCompiler, installStamp } from './lib/install.mjs';

// An install without development packages is of something that has been built already.
if (hasCompiler()) {
  installStamp().write();
  await buildIfNeeded();
}
