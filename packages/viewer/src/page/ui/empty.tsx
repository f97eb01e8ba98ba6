import type { ComponentChildren } from 'preact';
import { Command } from './copy';

interface Props {
  title: string;
  /** What to run so that there is something to see. */
  command?: string;
  children: ComponentChildren;
}

export function Empty({ title, command, children }: Props) {
  return (
    <div class="empty" role="status">
      <h2>{title}</h2>
      <p>{children}</p>
      {command && <Command text={command} />}
    </div>
  );
}
