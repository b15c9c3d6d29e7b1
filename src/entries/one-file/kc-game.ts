import { MissingFile } from '../../play/load.ts';
import type { Wire } from '../../relay/channel.ts';
import { defineSelfContained } from '../self-contained.ts';

// A module has no `currentScript`.
const script = document.currentScript ?? document.querySelector('script[src*="kc-game"]');

// The libraries for play between phones are as large as all the rest, so they have a file of their own.
defineSelfContained(async () => {
  const { href } = new URL('phones.js', (script as HTMLScriptElement | null)?.src || location.href);
  const { wire } = (await import(/* @vite-ignore */ href).catch((error: unknown) => {
    // A page cannot see why an import failed, but it can tell when the device is offline.
    if (navigator.onLine) return {};
    throw error;
  })) as { wire?: Wire };
  if (!wire) throw new MissingFile(href);
  return wire;
});
