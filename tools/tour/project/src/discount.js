/** The price in cents after a percentage discount. */
export function applyDiscount(cents, percent) {
  return Math.round((cents * (100 - percent)) / 100);
}
