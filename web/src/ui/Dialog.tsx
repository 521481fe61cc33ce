import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";

interface Props {
  title: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    // The second half of a double tap on the opener lands on the backdrop too.
    const backdropTap = (event: MouseEvent) =>
      event.target === element && event.detail < 2 && element?.close();
    element?.showModal();
    element?.addEventListener("click", backdropTap);
    return () => {
      if (opener instanceof HTMLElement) setTimeout(() => opener.focus({ preventScroll: true }));
    };
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <div class="dialog-title">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={t`Close`} onClick={onClose} />
      </div>
      <Scroll class="dialog-body" label={t`Details`}>
        {children}
      </Scroll>
    </dialog>
  );
}

/** A part that may scroll. It takes focus, since it may hold nothing else that a keyboard can reach. */
export function Scroll(props: { class?: string; label: string; children: ComponentChildren }) {
  const box = useRef<HTMLElement>(null);
  const markMore = () => {
    const { current } = box;
    current?.toggleAttribute(
      "data-more",
      current.scrollHeight - current.scrollTop > current.clientHeight + 8,
    );
  };
  useEffect(() => {
    markMore();
    addEventListener("resize", markMore);
    return () => removeEventListener("resize", markMore);
  });
  return (
    <section
      // biome-ignore lint/a11y/noNoninteractiveTabindex: keyboard users must be able to scroll it
      tabIndex={0}
      ref={box}
      class={`scroll ${props.class ?? ""}`}
      aria-label={props.label}
      onScroll={markMore}
    >
      {props.children}
    </section>
  );
}
