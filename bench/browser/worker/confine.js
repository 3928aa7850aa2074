// Takes away every way out of the worker before a student's code runs. The page's
// Content-Security-Policy also forbids the network, which covers import().

/** The language's own globals, and the few harmless ones that Python needs. */
const HARMLESS = new RegExp(`^(${
        ['globalThis|undefined|NaN|Infinity|eval|isFinite|isNaN|parse(Int|Float)|(un)?escape',
         '(en|de)codeURI(Component)?|Object|Function|Boolean|Symbol|Number|BigInt|Math|Date|String',
         'RegExp|(Big)?(Int|Uint|Float)\\d+(Clamped)?Array|Array|ArrayBuffer|DataView|(Weak)?(Map|Set)',
         'WeakRef|FinalizationRegistry|JSON|Promise|Proxy|Reflect|Iterator|Intl|WebAssembly',
         '(Eval|Range|Reference|Syntax|Type|URI|Aggregate|Internal)?Error|constructor',
         'Text(En|De)coder|structuredClone|performance|crypto|console|(set|clear)Timeout',
].join('|')})$`);

const clock = performance.now.bind(performance);

/** @type {(message: Progress) => void} */
const tellPage = self.postMessage.bind(self);

/** @type {any} */
const workerGlobals = globalThis;

function confine() {
    for (let holder = workerGlobals; holder !== Object.prototype;
         holder = Object.getPrototypeOf(holder))
        for (const name of Object.getOwnPropertyNames(holder))
            if (!HARMLESS.test(name))
                Reflect.deleteProperty(holder, name);
}
