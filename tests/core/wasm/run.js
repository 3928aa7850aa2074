// Usage: node run.js CORE.wasm ENGLISH.txt FLAWS. Prints the verdict on each flawed search.
'use strict';
const fs = require('fs');

const [code, english] = process.argv.slice(2, 4).map(path => fs.readFileSync(path));
const compiled = new WebAssembly.Module(code);

// The library reads the clock for its budgets. Any other call to the system is a fault.
const refuse = new Proxy({}, {
    get: (_, name) => () => {
        if (name !== 'clock_time_get') throw new Error(`it called ${name}`);
        return 0;
    },
});
const core = new WebAssembly.Instance(compiled, { wasi_snapshot_preview1: refuse }).exports;

const list = core.calloc(english.length + 1, 1);
new Uint8Array(core.memory.buffer).set(english, list);
for (let flaw = 0; flaw < Number(process.argv[4]); flaw++) {
    const start = core.summary_for(flaw, list), text = Buffer.from(core.memory.buffer, start);
    console.log(text.toString('utf8', 0, text.indexOf(0)));
}
