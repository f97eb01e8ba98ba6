/** Two plans can fail alike by chance. Three rarely do, nor do two that lack one thing or share one fix. */
export const SEVERAL_PLANS = 3;
