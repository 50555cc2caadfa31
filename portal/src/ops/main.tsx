import { mount } from '../shared/mount';
import { App } from './App';
import { paths } from './paths';

mount({ path: `${paths.queue}/*`, Component: App });
