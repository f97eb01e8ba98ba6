export const normalizeTrigger = (trigger: string): string => trigger;
export const spell = (trigger: string): string | undefined => trigger;
