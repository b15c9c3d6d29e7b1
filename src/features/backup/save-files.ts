/** Long enough for a browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

/** `shared` is known to have gone somewhere. Of a download, a page learns only that it was asked for. */
export type Delivery = 'shared' | 'cancelled' | 'needsTap' | 'downloading';

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Hands files to the share sheet where they can be shared, and otherwise downloads them. */
export async function saveFiles(files: File[], isRetry = false): Promise<Delivery> {
  if (navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return 'shared';
    } catch (error) {
      const { name } = error as Error;
      if (name === 'AbortError') return 'cancelled';
      // The sheet opens only just after a tap, which gathering many games can outlast.
      const tapWasFresh = isRetry || navigator.userActivation?.isActive;
      if (name === 'NotAllowedError' && !tapWasFresh) return 'needsTap';
    }
  }
  files.forEach(download);
  return 'downloading';
}
