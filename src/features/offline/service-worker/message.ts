/** What a page tells the service worker. */
export type Message =
  /** The player accepted the new version. Sent by workbox-window. */
  | { readonly type: 'SKIP_WAITING' }
  /**
   * The page has started, or is back in view. The file's hashed name tells which version it runs.
   * The answer is whether every file is cached.
   */
  | { readonly type: 'RUNNING'; readonly file: string };
