// What worker/python.js uses of Pyodide.
export {loadPyodide} from 'pyodide/pyodide.mjs';
export {default as createPyodideModule} from 'pyodide/pyodide.asm.mjs';
export {default as lockFileContents} from 'pyodide/pyodide-lock.json';
