// What the bridge takes from Node. A page has no parent process to outlive.
export { Buffer } from "buffer";

const ppid = 0;
export { ppid as "process.ppid" };
