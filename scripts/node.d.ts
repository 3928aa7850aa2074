// The parts of Node that the checker's driver and the lab's self-check use, for `tsc --checkJs`.
// Only some builds of Node come with their types.
declare module 'fs' {
    function readSync(descriptor: number, buffer: Buffer): number;
    function writeSync(descriptor: number, text: string): number;
    function writeFileSync(path: string | number, text: string): void;
    function existsSync(path: string): boolean;
    function renameSync(from: string, to: string): void;
    function realpathSync(path: string): string;
    function readFileSync(path: string | number, encoding: string): string;
}

declare module 'module' {
    const builtinModules: string[];
    function createRequire(path: string): (name: string) => any;
    class SourceMap {
        constructor(map: object);
        findEntry(line: number, column: number): {originalLine: number};
    }
}

declare module 'path' {
    function join(...parts: string[]): string;
}

declare module 'util' {
    function format(...values: unknown[]): string;
    function inspect(value: unknown): string;
}

declare module 'vm' {
    class Script {
        constructor(source: string, options: {filename: string});
        runInContext(context: object): any;
    }
    function createContext(globals: object): object;
    function runInContext(source: string, context: object, options?: {timeout: number}): any;
    function runInThisContext(source: string, options: object): any;
}

declare class Buffer {
    static alloc(size: number): Buffer;
    static from(text: string, encoding: string): Buffer;
    toString(encoding?: string, start?: number, end?: number): string;
}

declare const __dirname: string;
declare const console: {log(text: string): void, error(text: string): void};
declare const module: {exports: unknown};
declare const process: {cpuUsage(since?: object): {user: number}, siftTimer?: object, argv: string[], exitCode?: number,
                        pid: number, kill(pid: number, signal: string): void, env: Record<string, string>, hrtime: {bigint(): bigint}, exit(code?: number): never};
declare const global: Record<string, unknown>;
declare const require: {(name: string): any, cache: Record<string, unknown>};
declare function structuredClone<T>(value: T): T;
declare function setTimeout(callback: () => void, milliseconds: number): unknown;

declare module 'inspector' {
    class Session {
        connectToMainThread(): void;
        on(event: string, listener: (message: any) => void): void;
        post(method: string, done?: () => void): void;
    }
}

declare module 'worker_threads' {
    const isMainThread: boolean;
    class Worker {
        constructor(path: string, options: {execArgv: string[]});
        unref(): void;
    }
}
