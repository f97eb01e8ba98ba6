/** Stands for the project's root in stored text, so that a lesson holds in every clone. */
export const PROJECT_PLACEHOLDER = '{hardwon:project}';

/** Stands for the user's home folder in stored text. */
export const HOME_PLACEHOLDER = '{hardwon:home}';
