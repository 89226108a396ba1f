// Where this version's Python is, and the size of the largest file that it reads.

export default /** @type {{python: string, pyodide: string, mostBytes: number}} */ ({ /* release */ });
