const FREE_FROM_CENTS = 5000;

export function shippingCost(cents) {
  return cents >= FREE_FROM_CENTS ? 0 : 499;
}
