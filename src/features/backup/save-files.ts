/** Long enough for a browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

/** `shared` is known to have gone somewhere. Of a download, a page learns only that it was asked for. */
export type Delivery = 'shared' | 'cancelled' | 'needsTap' | 'downloading';

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Hands files to the share sheet, or else downloads them. Chrome has a sheet, but refuses it JSON. */
export async function saveFiles(files: File[], isRetry = false): Promise<Delivery> {
  if (navigator.canShare?.({ files })) {
    // The sheet opens only just after a tap, which gathering many games can outlast. This is read
    // first, since asking for the sheet uses the tap up.
    const tapIsFresh = isRetry || navigator.userActivation?.isActive;
    try {
      await navigator.share({ files });
      return 'shared';
    } catch (error) {
      const { name } = error as Error;
      if (name === 'AbortError') return 'cancelled';
      if (name === 'NotAllowedError' && !tapIsFresh) return 'needsTap';
    }
  }
  files.forEach(download);
  return 'downloading';
}
