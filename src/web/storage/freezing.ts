// A page that is kept for the Back button is frozen. WebKit freezes its transactions with it, and the next
// page would wait behind them for ever. So they are cut short, and tried again if the page comes back.

const running = new Set<IDBTransaction>();
let frozen: Promise<unknown> | undefined;

/** What is not yet saved must go to the journal. */
export function freeze(): void {
  frozen = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true })).then(
    () => {
      frozen = undefined;
    },
  );
  running.forEach(abort);
}

/** Resolves once the page is not frozen. */
export async function thawing(): Promise<void> {
  await frozen;
}

/** A read holds up the next page as a write does, so this covers every transaction. */
export function abortOnFreezing(database: IDBDatabase): void {
  database.transaction = (...given) => {
    if (frozen) throw new Error('The page is frozen');
    const tx = IDBDatabase.prototype.transaction.apply(database, given);
    running.add(tx);
    for (const end of ['complete', 'abort']) tx.addEventListener(end, () => running.delete(tx));
    return tx;
  };
}

export function abort(tx: Pick<IDBTransaction, 'abort'>): void {
  try {
    tx.abort();
  } catch {
    // It has ended already.
  }
}
