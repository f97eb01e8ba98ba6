const KEY = 'hardwon_theme';
/** The longest that browsers keep a cookie: 400 days. */
const LIFE_S = 400 * 24 * 60 * 60;

// Each launch has another port, which a cookie ignores. An export is a file, which has no cookies.
const is_file = location.protocol === 'file:';
const { style } = document.documentElement;

export function restoreTheme(): void {
  try {
    const kept = is_file ? localStorage.getItem(KEY) : document.cookie.split(`${KEY}=`)[1];
    style.colorScheme = /^(?:light|dark)/.exec(kept ?? '')?.[0] ?? '';
  } catch {
    // Where storage is forbidden, the system's theme holds.
  }
}

export function toggleTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const theme = (style.colorScheme || system) === 'dark' ? 'light' : 'dark';
  style.colorScheme = theme;
  try {
    if (is_file) localStorage.setItem(KEY, theme);
    else document.cookie = `${KEY}=${theme}; max-age=${LIFE_S}; samesite=strict`;
  } catch {
    // It then lasts until the page is closed.
  }
}
