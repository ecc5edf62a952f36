/** "Your turn" as a notification, if the player wants one: by Web Push, or else from a tab that is open. */

import { failedWith, get, request } from "../client/api.js";
import { allSecrets } from "../client/keyring.js";
import { reporting, toast } from "../lib/announce.js";
import { choiceCard } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";

/** "push", or "true" for a tab's own notifications alone, or "false". */
const STORED = "gettysburg.notify";

/** Browsers allow them only over HTTPS or on loopback, and iPhones only to a page on the Home Screen. */
const POSSIBLE = "Notification" in window && "serviceWorker" in navigator;

/** @returns {"push" | "tab" | "off"} */
export function notificationWish() {
  const stored = POSSIBLE && Notification.permission === "granted" && recall(STORED);
  return stored === "push" ? "push" : stored === "true" ? "tab" : "off";
}

/** Pushes arrive through a service worker, and phones show any notification only through one. */
async function notifier() {
  const registration = await navigator.serviceWorker.register(new URL("notifier.js", import.meta.url));
  // `navigator.serviceWorker.ready` would wait for ever, since this worker controls no page.
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker) throw new Error("The notifier could not be installed.");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}

export function notificationSwitch() {
  const note = () => (POSSIBLE ? t(`online.notify.note.${notificationWish()}`) : t("online.notify.impossible"));
  const card = choiceCard(
    "checkbox",
    "notify",
    { value: "", label: t("online.notify"), note: note() },
    notificationWish() !== "off",
  );
  const box = /** @type {HTMLInputElement} */ (card.control);
  box.disabled = !POSSIBLE;

  async function change() {
    try {
      await (box.checked ? turnOnNotifications() : turnOff());
    } finally {
      box.checked = notificationWish() !== "off";
      card.querySelector("small")?.replaceChildren(note());
    }
  }

  box.addEventListener("change", reporting(change));
  return card;
}

export async function turnOnNotifications() {
  if (!POSSIBLE) return toast(t("online.notify.impossible"));
  if ((await Notification.requestPermission()) !== "granted") return toast(t("online.notify.blocked"));
  remember(STORED, "true");
  await subscribe();
}

async function turnOff() {
  remember(STORED, "false");
  const subscription = await (await notifier()).pushManager?.getSubscription();
  await subscription?.unsubscribe();
  if (subscription) await request("DELETE", "api/push", { endpoint: subscription.endpoint });
}

/** Tells the server of this browser's seats and language as they now are, and renews an expired subscription. */
export async function updateSubscription() {
  if (notificationWish() === "push") await subscribe();
}

/** @returns {Promise<void>} */
async function subscribe(afresh = false) {
  const { pushManager } = await notifier();
  /** @type {import("../client/types.js").PushOffer} */
  const { key } = await get("api/push");
  if (!key || !pushManager) return remember(STORED, "true");
  const old = await pushManager.getSubscription();
  // A host that has started afresh has another key.
  if (old && (afresh || base64url(old.options.applicationServerKey) !== key)) await old.unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: key })
    .catch(() => null);
  // Some browsers have no push service, or have it turned off.
  if (!subscription) return;
  try {
    await request("PUT", "api/push", { subscription, secrets: allSecrets(), site: location.hostname });
    if (notificationWish() !== "off") remember(STORED, "push");
  } catch (error) {
    if (failedWith(error, "push-expired") && !afresh) return subscribe(true);
    if (failedWith(error, "unknown-push-service")) remember(STORED, "true");
    throw error;
  }
}

/** @param {ArrayBuffer | null} bytes */
function base64url(bytes) {
  const plain = btoa(String.fromCharCode(...new Uint8Array(bytes ?? new ArrayBuffer(0))));
  return plain.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} id @param {string} title */
export const notifyOfTurn = (id, title) => notifyFromTab({ title: t("online.your-turn"), body: title, game: id });

/**
 * A player who is looking at the page needs none, and neither does one who will be sent a push.
 * @param {import("../client/types.js").Notice | import("../client/types.js").ClubNotice} notice
 */
export async function notifyFromTab(notice) {
  if (notificationWish() !== "tab" || document.hasFocus()) return;
  (await notifier()).active?.postMessage(notice);
}
