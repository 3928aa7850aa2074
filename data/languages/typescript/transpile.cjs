// Writes each TypeScript file as JavaScript beside it. Types are not checked: the judges declare
// types that are not here, and a wrong type is not a wrong answer.
'use strict';
const fs = require('fs');

const typescript = require(fs.realpathSync(process.argv[2]).replace(/bin\/tsc$/, 'lib/typescript.js'));
const {MAIN, ADAPTER, SOURCES, CODE, DRIVER, WHOLE_PROGRAM} = process.env;
const names = [MAIN, ADAPTER, ...(SOURCES || '').split('\n')].filter(name => name);

// For `--fix`, sift.sh names the edits of the main file, and each is replaced.
const edits = process.argv.slice(3);
for (const path of edits)
    fs.writeFileSync(path, typescript.transpile(fs.readFileSync(path, 'utf8'), {target: 'es2020', module: 'commonjs'}));

for (const fileName of names.filter(name => !name.endsWith('.d.ts'))) {
    // The driver calls a function of the main file by its name, so that one keeps its own form.
    const isCalled = !WHOLE_PROGRAM && (fileName === MAIN || fileName === ADAPTER);
    const made = typescript.transpileModule(fs.readFileSync(fileName, 'utf8'), {
        fileName, reportDiagnostics: true,
        compilerOptions: {target: 'es2020', module: isCalled ? 'esnext' : 'commonjs', sourceMap: true,
                          esModuleInterop: true},
    });
    for (const problem of made.diagnostics.slice(0, 1)) {
        const line = problem.file.getLineAndCharacterOfPosition(problem.start).line + 1;
        fs.writeSync(1, `${fileName}:${line}: ${typescript.flattenDiagnosticMessageText(problem.messageText, ' ')}\n`);
        process.exit(1);
    }
    fs.writeFileSync(fileName.replace(/ts$/, 'js'), made.outputText);
    fs.writeFileSync(fileName.replace(/ts$/, 'js.map'), made.sourceMapText);
}
fs.writeFileSync(`${DRIVER}/start`, `${CODE}/${names[0].replace(/ts$/, 'js')}`);
