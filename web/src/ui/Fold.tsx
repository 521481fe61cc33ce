import type { ComponentChildren } from "preact";
import { useStored } from "../browser/storage";

const NONE: string[] = [];

interface Props {
  name: string;
  title: string;
  /** A few words on what is inside. */
  gist: string;
  children: ComponentChildren;
}

/** A panel that is folded away until it is opened. The device remembers which ones it left open. */
export function Fold({ name, title, gist, children }: Props) {
  const [unfolded, keep] = useStored("unfolded", NONE);
  const open = unfolded.includes(name);
  const note = ({ currentTarget }: { currentTarget: HTMLDetailsElement }) => {
    if (currentTarget.open !== open)
      keep(open ? unfolded.filter((one) => one !== name) : [...unfolded, name]);
  };
  return (
    <details class="panel fold" open={open} onToggle={note}>
      <summary>
        <b>{title}</b> <small class="quiet">{gist}</small>
      </summary>
      <div>{children}</div>
    </details>
  );
}
