// The site's views beside Play. Each is fetched when it is first wanted, and has the address #name or #name/more.
import type { ComponentType } from "preact";
import type { IconName } from "./shared/pixels";

export interface ViewModule {
    View: ComponentType;
    /** Takes the files that are dropped on it. Without this, the Workshop does. */
    openFiles?: (files: File[]) => Promise<void>;
}

export const VIEWS: Record<string, { label: string; icon: IconName; fetch: () => Promise<ViewModule> }> = {
    lessons: { label: "Lessons", icon: "star", fetch: () => import("./lessons/view") },
    workshop: { label: "Workshop", icon: "pencil", fetch: () => import("./workshop/workshop") },
    class: { label: "Class", icon: "people", fetch: () => import("./class/view") },
};
