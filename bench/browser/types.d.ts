// What the page's "Your code" and its worker share.

/** The output of describe.c. */
interface Facts {
    problems: Problem[];
    languages: Language[];
}

interface Problem {
    name: string;
    function: string;
    owner: string | null;
    prelude: string | null;
    wantsNumber: boolean;
    /** The names of the lab's parts. Any other problem has none. */
    searches: string[];
    files: Record<string, string>;
}

interface Language {
    name: string;
    extensions: string[];
    looksLike: string | null;
    missingLibrary: string | null;
    deeperRecursion: string | null;
    files: Record<string, string>;
}

/** What a worker is started with. `packed` holds files that are gzipped and in base 64. */
interface Supplies {
    facts: Facts;
    packed: Record<string, string>;
    english: string;
    korean: boolean;
}

/** One reply of the student's code, and the seconds that it took. */
interface Exchange {
    reply: string;
    elapsed: number;
    endedWorker?: boolean;
    traced?: Traced;
}

interface Traced {
    printed?: string;
    /** Of a crash or a hang. */
    line?: number;
    log?: {expanded: number, calls: string[], lines: number[]};
}

/** Both ends are among the words. */
interface LabInput {
    begin: string;
    target: string;
    words: string[];
}

/** One run of a lab search. It has one of `returned`, `gaveUp` and `crash`. */
interface LabRun {
    expanded: number;
    calls: string[];
    lines?: number[];
    returned?: string;
    gaveUp?: string;
    crash?: string;
    line?: number;
    printed?: string;
}

type RecordedRun = LabRun & {part: string};

/** What replay_search in wasm/watch.c tells. A ladder is words with spaces between them. */
interface Replay {
    run: LabRun;
    events: {kind: number, word: string, from?: string, depth: number, side: number, ladder?: string, distance: number}[];
    frontier: number;
    truncated: number;
    ladder?: string;
    /** The fewest, or -1. */
    steps: number;
    isRight: number;
    isMissing: number;
    fault?: string;
    call: number;
    detail?: string;
}

/** To check the code; or, on an `input`, to watch one `part` of it or to replay what is `recorded`. */
interface Task {
    source: string;
    language: string;
    problem: string;
    input?: LabInput;
    part?: string;
    recorded?: RecordedRun[];
    /** From workers that had to be ended. These requests are not run again. */
    answered?: Exchange[];
}

/** The keys of the counterexample are absent if there is none. */
interface Verdict {
    verdict: 'correct' | 'missing' | 'slow' | 'crash' | 'wrong' | 'build-error' | 'not-run';
    problem?: string;
    /** In the lab. The other keys are then those of the worst. */
    parts?: Verdict[];
    part?: string;
    cause?: string;
    explanation?: string;
    /** Of an explanation that the page has yet to translate. */
    values?: Values;
    notes?: string;
    cases?: number;
    line?: number;
    begin?: string;
    target?: string;
    words?: string;
    expected?: string;
    ladder?: string;
    got?: string;
    objection?: string;
    printed?: string;
    tracedOn?: string;
}

/** From the worker to the page. Each has one key. */
interface Progress {
    /** A request starts or goes on, and has this many seconds left. */
    asking?: number;
    answered?: Exchange;
    /** The worker cannot go on, and the task must start again in another. */
    broken?: true;
    result?: unknown;
    failure?: string;
}
