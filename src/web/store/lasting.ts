// A browser may clear a site's storage unasked, unless it has agreed not to.

let asked = false;

/** Firefox puts the question to the player, so it waits until there is something to lose. */
export function askToLast() {
  if (!asked) navigator.storage?.persist().catch(() => {});
  asked = true;
}

export const willLast = async () => Boolean(await navigator.storage?.persisted().catch(() => {}));
