// The data that the page's scripts share. Events are those of `ladder trace --json`.

/** By the English text. The build makes it from data/translations/page/ko.po. */
declare const KOREAN: Record<string, string>;

interface SearchEvent {
    event: 'expand' | 'discover' | 'backtrack' | 'meet' | 'ladder' | 'discard' | 'round';
    word: string;
    from: string | null;
    depth: number;
    compared: number | null;
    side?: 'forward' | 'backward';
    estimate?: number;
    priority?: number;
    cost?: number;
    ladder?: string[];
}

/** How the whole search ended, even if its events were cut short. */
interface Outcome {
    /** Only a student's search can be wrong, or crash. */
    status: 'found' | 'none' | 'budget' | 'wrong' | 'crash';
    steps: number | null;
    ladder: string[] | null;
    cost?: number | null;
    reason: string | null;
    shortest: boolean;
    /** Null if a student's search never said. */
    expanded: number | null;
    /** Null for a student's search, of which only the calls of `neighbors` are seen. */
    compared: number | null;
    truncated: boolean;
    /** Of a student's search, where the program measured them. */
    ns?: number | null;
    peak_bytes?: number | null;
}

interface Solver {
    solver: string;
    summary: string;
    frontier: 'queue' | 'two queues' | 'priority queue' | 'stack';
    next_rule: string | null;
    stop_rule: string | null;
}

interface Search extends Solver {
    events: SearchEvent[];
    done: Outcome;
}

interface Trace {
    begin: string;
    target: string;
    add_drop: boolean;
    /** Of each word in an event, from the start; -1 if no ladder reaches it. */
    distances: [string, number][];
    searches: Search[];
    /** What made it, unless the playground did. */
    command?: string;
}

/** What is asked of the playground, as typed. */
interface Setup {
    from: string;
    to: string;
    solvers: string;
    /** "built-in", "own" or a family. */
    list: string;
    size: string;
    words: string;
    add_drop: string;
    cost: string;
    avoid: string;
}

/** The moment on show. */
interface View {
    at: number;
    speed: number;
    /** The solver whose source is open, the one that is asked about, and the answer given. */
    code: string;
    predict: string;
    guess: string;
}

type Values = Record<string, string | number>;

/** A message to show beside a field. */
interface Remark {
    field: keyof Setup;
    text: string;
    values: Values;
    /** It stops nothing, but belongs beside its field all the same. */
    isWarning?: boolean;
}

interface Job {
    setup: Setup;
    /** Replace the pair: with one drawn from `seed`, or only if the list lacks its target. */
    pick?: 'draw' | 'fitting';
    seed?: number;
    wantsWords?: boolean;
}

interface Family {
    name: string;
    summary: string;
    capacity: number;
}

interface Reply {
    solvers: Solver[];
    families: Family[];
    remarks: Remark[];
    /** If the engine chose it. */
    pair?: {from: string, to: string};
    /** Absent if a remark says why. */
    trace?: Trace;
    /** That were searched, if the job wants them. */
    words?: string[];
}

type Look = 'unseen' | 'waiting' | 'expanded' | 'on-path' | 'abandoned';
