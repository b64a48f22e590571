/** For one whole transfer. It stands alone so that a scan of a folder need not load the code that fetches. */
export const DEFAULT_TIMEOUT_SECONDS = 120;
