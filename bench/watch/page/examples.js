// The examples, as addresses. play.html#example=NAME opens one; the lessons use these names.

/** @type {Record<string, {title: string, address: string}>} */
const EXAMPLES = {
    'three-ways': {
        title: 'Three ways from cold to warm',
        address: 'from=cold&to=warm&solvers=bfs-level,bfs-bidirectional,astar&speed=100',
    },
    'bfs-and-dfs': {
        title: 'BFS stops, DFS must go on',
        address:
            'from=hit&to=cog&list=own&words=hot,dot,dog,lot,log,cog&solvers=bfs-level,dfs-backtrack&speed=3',
    },
    'source': {
        title: 'BFS, line by line',
        address:
            'from=hit&to=cog&list=own&words=hot,dot,dog,lot,log,cog&solvers=bfs-level&code=bfs-level&speed=1',
    },
    'explosion': {
        title: 'Backtracking explodes: move the size',
        address: 'list=clique&size=6&solvers=bfs-level,dfs-backtrack,dfs-bound&speed=30',
    },
    'both-ends': {
        title: 'Meeting in the middle',
        address: 'from=head&to=tail&solvers=bfs-level,bfs-bidirectional&speed=100',
    },
    'first-ladder': {
        title: 'The first ladder is not the shortest',
        address: 'from=cat&to=dog&solvers=bfs-level,dfs-first&speed=30',
    },
    'when-bfs-is-wrong': {
        title: 'The fewest steps are not the cheapest',
        address: 'from=less&to=more&cost=rarity&solvers=bfs-level,dijkstra,astar&speed=100',
    },
    'add-drop': {
        title: 'Adding and dropping letters',
        address:
            'from=cat&to=horse&add_drop=1&solvers=bfs-level,bfs-bidirectional,astar&speed=1000',
    },
    'no-ladder': {
        title: 'Proving that there is no ladder',
        address:
            'list=unreachable&size=14&solvers=bfs-level,bfs-bidirectional,dfs-deepening&speed=30',
    },
};
