export function keepAwake() {
  /** @type {{released: boolean} | undefined} */
  let lock;
  const ask = async () => {
    if (document.hidden || lock?.released === false) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  document.addEventListener("visibilitychange", ask);
  // Safari grants the lock only during a tap.
  document.addEventListener("click", ask);
  ask();
}
