import { useLayoutEffect, useRef, type ComponentProps, type MouseEvent, type ReactNode } from "react";

interface ModalProps extends Omit<ComponentProps<"dialog">, "onClose"> {
  onClose: () => void;
}

function isOutside({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** A bare dialog, which is modal for as long as it is rendered. */
export function Modal({ onClose, ...rest }: ModalProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it leaves the page gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      // Safari has no `closedby`. A press on the backdrop is one on the dialog, but outside its box.
      onPointerDown={(event) => (pressedOutside.current = isOutside(event))}
      onClick={(event) => pressedOutside.current && isOutside(event) && onClose()}
      // `close` follows Escape only in a later task, and a key may come before that.
      onCancel={({ target, currentTarget }) => target === currentTarget && onClose()}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
      {...rest}
    />
  );
}
