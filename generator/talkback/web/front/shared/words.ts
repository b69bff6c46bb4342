export const countOf = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

export const listOf = (names: string[]) => new Intl.ListFormat("en-GB").format(names);

export const messageOf = (failure: unknown) => (failure instanceof Error ? failure.message : String(failure));
