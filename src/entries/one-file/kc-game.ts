import type { Phones } from '../../games/family/phones/module.ts';
import { defineSelfContained } from '../self-contained.ts';

// A module has no `currentScript`.
const script = document.currentScript ?? document.querySelector('script[src*="kc-game"]');

// With its libraries it is larger than all the rest, so play between phones has a file of its own.
defineSelfContained(async () => {
  const { href } = new URL('phones.js', (script as HTMLScriptElement | null)?.src || location.href);
  return ((await import(/* @vite-ignore */ href)) as { phones: Phones }).phones;
});
