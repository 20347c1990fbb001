/** False if the device refuses. A player who closes the sheet has met no fault. */
export function openShareSheet(data: ShareData): Promise<boolean> {
  return navigator.share(data).then(
    () => true,
    (error) => error.name === 'AbortError',
  );
}
