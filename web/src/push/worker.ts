/** The service worker, which is public/service-worker.js. Only a secure context has any. */

export async function activeWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("service-worker.js");
  return navigator.serviceWorker.ready;
}

/** True on an iPhone or iPad's home screen, false in its browser, and undefined on other devices. */
export const onAppleHomeScreen = () => (navigator as { standalone?: boolean }).standalone;
