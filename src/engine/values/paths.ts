/** Stands for "this row" in a path through a table. */
export const ROW = '*';

export const childPath = (parent: string, key: string) => (parent === '' ? key : `${parent}.${key}`);

export const parentPath = (path: string) => path.slice(0, Math.max(path.lastIndexOf('.'), 0));

export const isWithin = (path: string, ancestor: string) =>
  ancestor === '' || (path[ancestor.length] === '.' && path.startsWith(ancestor));

/** A leading letter keeps rows in the order they were added: JavaScript sorts keys that look like numbers. */
export const isRowKey = (key: string) => /^[a-z][\w-]{0,31}$/i.test(key) && !(key in Object.prototype);
