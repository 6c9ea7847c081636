import { X } from "lucide-react";
import { useId, type ReactNode } from "react";
import { Button } from "./Button";
import styles from "./Dialog.module.css";
import { Modal } from "./Modal";

interface DialogProps {
  title: string;
  closeLabel: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal window with a title. */
export function Dialog({ title, closeLabel, onClose, children }: DialogProps): ReactNode {
  const titleId = useId();
  return (
    <Modal className={styles.dialog} aria-labelledby={titleId} onClose={onClose}>
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <Button icon={X} iconOnly label={closeLabel} onClick={onClose} />
      </div>
      {children}
    </Modal>
  );
}
