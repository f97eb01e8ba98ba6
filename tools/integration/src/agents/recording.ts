export function saveRecording(_: unknown) {}
