import { useState } from 'preact/hooks';
import { linkTo } from '../route';

const NOTICE_MS = 1500;

function CopyButton({ text, label }: { text: string; label: string }) {
  const [notice, setNotice] = useState<string>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setNotice('Copied');
    } catch {
      setNotice('Not allowed here');
    }
    setTimeout(() => setNotice(undefined), NOTICE_MS);
  }
  return (
    <button class="button" onClick={() => void copy()} aria-live="polite">
      {notice ?? label}
    </button>
  );
}

export function CopyLink({ to }: { to: string[] }) {
  return <CopyButton text={new URL(linkTo(...to), location.href).href} label="Copy link" />;
}

export function Command({ text }: { text: string }) {
  return (
    <div class="command">
      <code>{text}</code>
      <CopyButton text={text} label="Copy" />
    </div>
  );
}
