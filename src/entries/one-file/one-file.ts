// The entry of dist/element/kc-game.js, which is also its own worker: see src/tools/build/one-file.ts.
// The order matters. A worker runs only as far as the end of the first import.
import './early-exit.ts';
import '../define.ts';
