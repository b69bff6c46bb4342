export type Bytes = Uint8Array<ArrayBuffer>;

export function toBase64(bytes: Uint8Array): string {
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function fromBase64(text: string): Bytes {
    const letters = atob(text);
    const bytes = new Uint8Array(letters.length);
    // Uint8Array.from is far slower, and Play waits for this.
    for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
    return bytes;
}

export function sameBytes(first: Uint8Array, second: Uint8Array): boolean {
    return first.length === second.length && first.every((byte, at) => byte === second[at]);
}

/** FNV-1a. It tells whether a file has changed; `crypto.subtle` is missing on plain http. */
export function fingerprint(bytes: Uint8Array): string {
    const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
    return `${bytes.length}:${(hash >>> 0).toString(16)}`;
}

export async function gzip(bytes: Bytes): Promise<Bytes> {
    const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Stops soon after `limit` bytes, so that a little input cannot fill the memory. */
export async function gunzip(bytes: Bytes, limit = Infinity): Promise<Bytes> {
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
    const chunks: Bytes[] = [];
    for (let size = 0; size <= limit;) {
        const { done, value } = await reader.read();
        if (done) break;
        chunks.push(value);
        size += value.length;
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
