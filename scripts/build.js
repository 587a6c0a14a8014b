import { build } from './steps/build.js';
import { install } from './steps/install.js';

install();
build();
