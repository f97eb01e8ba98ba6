/** Gives the keyboard a place whenever the page takes its last one away. */

const isShown = (element: Element) => element.checkVisibility();
const shown = (selector: string) =>
  [...document.querySelectorAll<HTMLElement>(selector)].filter(isShown);

/** Focuses the list or, where a narrow window hides that, the detail. */
export function focusList(): void {
  shown('.list, .detail')[0]?.focus({ preventScroll: true });
}

/** The link that was followed from an entry of the history, by its place among those like it. */
type Followed = { href: string; nth: number } | null;

const linksLike = (href: string) =>
  shown('main a').filter((one) => one.getAttribute('href') === href);

/** After Back, that place is the link that was followed, once it has been drawn. */
export function keepFocus(root: HTMLElement): void {
  let followed = history.state as Followed;

  function restore() {
    const link = followed && linksLike(followed.href)[followed.nth];
    const { activeElement: active } = document;
    if (link) {
      followed = null;
      link.focus();
    } else if (!active || active === document.body || !isShown(active)) focusList();
  }
  new MutationObserver(restore).observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ['class'],
  });

  addEventListener('click', ({ target }) => {
    const link = target instanceof Element ? target.closest('a') : null;
    const href = link?.getAttribute('href');
    if (link && href) history.replaceState({ href, nth: linksLike(href).indexOf(link) }, '');
  });
  addEventListener('hashchange', () => {
    followed = history.state as Followed;
    focusList();
    setTimeout(restore);
  });
  // A user who has moved on isn't called back.
  for (const event of ['keydown', 'pointerdown'])
    addEventListener(event, () => (followed = null), true);
}
