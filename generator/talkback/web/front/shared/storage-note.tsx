import { isLasting } from "./storage";

/** Says how safe the browser's storage is. `rescue` says how to keep a copy. */
export function StorageNote({ rescue }: { rescue: string }) {
    return (
        <p class="hint">
            Your work is kept only in this browser
            {isLasting.value ? "" : ", which may clear it: an iPad does after seven days without a visit"}. {rescue}
        </p>
    );
}
