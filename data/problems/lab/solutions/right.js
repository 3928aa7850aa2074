const NO_LADDER = -1;

function bfsLevel(begin, target) {
    const seen = new Set([begin]);
    let level = [begin];
    for (let steps = 1; level.length > 0; steps++) {
        const nextLevel = [];
        for (const word of level) {
            for (const other of neighbors(word)) {
                if (other === target)
                    return steps;
                if (!seen.has(other))
                    nextLevel.push(other);
                seen.add(other);
            }
        }
        level = nextLevel;
    }
    return NO_LADDER;
}

function bfsPair(begin, target) {
    const seen = new Set([begin]), queue = [[begin, 0]];
    for (let head = 0; head < queue.length; head++) {
        const [word, steps] = queue[head];
        for (const other of neighbors(word)) {
            if (other === target)
                return steps + 1;
            if (!seen.has(other))
                queue.push([other, steps + 1]);
            seen.add(other);
        }
    }
    return NO_LADDER;
}

function dfsBacktrack(begin, target) {
    const onPath = new Set();
    let best = Infinity;
    function explore(word, steps) {
        if (word === target) {
            best = Math.min(best, steps);
            return;
        }
        onPath.add(word);
        for (const other of neighbors(word)) {
            if (!onPath.has(other))
                explore(other, steps + 1);
        }
        onPath.delete(word);
    }
    explore(begin, 0);
    return best === Infinity ? NO_LADDER : best;
}

function bfsBidirectional(begin, target) {
    let near = {level: [begin], seen: new Set([begin])};
    let far = {level: [target], seen: new Set([target])};
    for (let steps = 1; near.level.length > 0 && far.level.length > 0; steps++) {
        if (near.level.length > far.level.length)
            [near, far] = [far, near];
        const nextLevel = [];
        for (const word of near.level) {
            for (const other of neighbors(word)) {
                if (far.seen.has(other))
                    return steps;
                if (!near.seen.has(other))
                    nextLevel.push(other);
                near.seen.add(other);
            }
        }
        near.level = nextLevel;
    }
    return NO_LADDER;
}
