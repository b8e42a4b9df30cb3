// What this browser remembers: the person's name and seats. It may refuse to, and the game works
// without, since the address holds the seat's key.

const MAX_SEATS = 10;

/** @typedef {{key: string, invitation: string, title: string, detail: string}} Seat */

/** @param {string} name */
function recall(name) {
  try {
    return JSON.parse(localStorage.getItem("wuzi-" + name) || "null");
  } catch (error) {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function keep(name, value) {
  try {
    localStorage.setItem("wuzi-" + name, JSON.stringify(value));
  } catch (error) {
    // Private browsing, or no room.
  }
}

/** @returns {string} */
export function ownName() {
  return recall("name") || "";
}

/** @param {string} name */
export function keepName(name) {
  keep("name", name);
}

/** @returns {Seat[]} the latest first */
export function seats() {
  return recall("seats") || [];
}

/** @param {string} key */
export function forgetSeat(key) {
  keep(
    "seats",
    seats().filter((seat) => seat.key !== key),
  );
}

/** @param {Seat} seat */
export function keepSeat(seat) {
  const old = seats().find(({ key }) => key === seat.key);
  const kept = { ...seat, invitation: seat.invitation || (old ? old.invitation : "") };

  keep("seats", [kept, ...seats().filter(({ key }) => key !== seat.key)].slice(0, MAX_SEATS));
}
