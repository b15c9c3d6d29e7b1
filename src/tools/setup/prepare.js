// @ts-check
// npm runs `prepare` when it installs this package from git, which needs a build, and also on every
// install inside the checkout, which does not. Packing the checkout builds in `prepack`.
import { realpathSync } from 'node:fs';
import { runNpm } from './run.js';

const project = process.env.npm_config_local_prefix;
const inOwnCheckout = project !== undefined && realpathSync(project) === realpathSync('.');

if (!inOwnCheckout && !runNpm(['run', 'build'])) process.exit(1);
