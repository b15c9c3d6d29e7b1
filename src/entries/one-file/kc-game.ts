import type { Wire } from '../../relay/channel.ts';
import { defineSelfContained } from '../self-contained.ts';

// A module has no `currentScript`.
const script = document.currentScript ?? document.querySelector('script[src*="kc-game"]');

// Its libraries are as large as all the rest, so play between phones has a file beside this one.
defineSelfContained(async () => {
  const { href } = new URL('wire.js', (script as HTMLScriptElement | null)?.src || location.href);
  return ((await import(/* @vite-ignore */ href)) as { wire: Wire }).wire;
});
