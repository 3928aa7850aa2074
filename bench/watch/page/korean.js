// The page in Korean, by its English text. Model-translated.

/** @type {Record<string, string>} */
const KOREAN = {
    // The controls.
    'Start word': '시작 단어',
    'Target word': '목표 단어',
    'Draw a pair': '무작위 쌍',
    'Options': '설정',
    'Word list': '단어 목록',
    'English words': '영어 단어',
    'My own list': '내 목록',
    'Size of the list': '목록 크기',
    'File…': '파일…',
    'Examples': '예제',
    'Searches': '탐색',
    'Add or drop letters': '글자 추가·삭제',
    'Cost of a step': '한 단계의 비용',
    'Cost: 1 a step': '비용: 단계마다 1',
    'Cost: alphabet': '비용: 알파벳 거리',
    'Cost: rarity': '비용: 희귀도',
    'Banned words': '금지한 단어',
    'Click words to ban': '단어를 눌러 금지',
    'Lift all bans': '금지 모두 풀기',
    'Paste words, or drop a file: one a line, with commas, or as an array':
        '단어를 붙여 넣거나 파일을 끌어다 놓으세요. 한 줄에 하나씩, 쉼표로, 또는 배열로.',
    'The list is too long to show. Type here to replace it.':
        '목록이 너무 길어 표시하지 않습니다. 여기에 입력하면 목록이 바뀝니다.',
    'Made by': '만든 명령',
    'To the start': '처음으로',
    'To the end': '끝으로',
    'Back': '이전',
    'Next': '다음',
    'Play': '재생',
    'Pause': '멈춤',
    'Position': '위치',
    'Events a second': '초당 이벤트 수',
    '{speed}/s': '{speed}/초',
    'event {at} of {end}': '이벤트 {at} / {end}',
    'Predict': '예측',
    'C source': 'C 소스',
    'All': '전체',
    'Close': '닫기',
    'Licences': '라이선스',
    '{size:word}': '단어 {size}개',

    // The examples.
    'Three ways from cold to warm': 'cold에서 warm까지 세 가지 탐색',
    'BFS stops, DFS must go on': 'BFS는 멈추고 DFS는 계속 간다',
    'BFS, line by line': '한 줄씩 보는 BFS',
    'Backtracking explodes: move the size': '백트래킹 폭발: 크기를 바꿔 보세요',
    'Meeting in the middle': '가운데에서 만나기',
    'The first ladder is not the shortest': '처음 찾은 사다리는 최단이 아니다',
    'The fewest steps are not the cheapest': '최소 단계가 최소 비용은 아니다',
    'Adding and dropping letters': '글자 추가와 삭제',
    'Proving that there is no ladder': '사다리가 없음을 증명하기',

    // The legend and the help.
    'current': '현재',
    'waiting': '대기 중',
    'expanded': '확장',
    'compared': '비교',
    'from the target': '목표 쪽',
    'on the path': '경로 위',
    'abandoned': '되돌아옴',
    'best ladder': '최선의 사다리',
    'To expand a word is to look up its neighbors.': '확장은 단어의 이웃을 찾아보는 일입니다.',
    'How to read this': '읽는 법',
    'The words that the search has reached': '탐색이 도달한 단어',
    'Step': '단계',
    'One change of a letter. A ladder is a chain of steps through listed words.':
        '글자 하나를 바꾸는 일입니다. 사다리는 목록의 단어를 거치는 단계의 연속입니다.',
    'Event': '이벤트',
    'One thing that a search does. Play shows one event of each search at a time.':
        '탐색이 하는 일 하나입니다. 재생하면 탐색마다 이벤트를 하나씩 보여 줍니다.',
    'Expanded': '확장',
    'The times that the search took a word and looked up its neighbors. This is its work, and the search that finds the best ladder with the least work wins.':
        '탐색이 단어를 꺼내 이웃을 찾아본 횟수, 곧 작업량입니다. 최선의 사다리를 가장 적은 작업으로 찾은 탐색이 이깁니다.',
    'Compared': '비교',
    'The candidates that were looked at, to find those neighbors.':
        '그 이웃을 찾느라 살펴본 후보의 수입니다.',
    'Priority': '우선순위',
    'The number in brackets after a word in a queue. The word with the lowest is expanded next.':
        '큐에서 단어 뒤 괄호 안의 수입니다. 가장 작은 단어를 다음에 확장합니다.',
    'Cost': '비용',
    'Under “alphabet”, a step costs the distance between its two letters, and 26 to add or drop one. Under “rarity”, it costs 1, 4 or 16, the more the rarer the word that it lands on.':
        '‘알파벳 거리’에서는 바뀐 두 글자 사이의 거리가 비용이고, 추가와 삭제는 26입니다. ‘희귀도’에서는 도착한 단어가 드물수록 1, 4, 16으로 커집니다.',
    'Rows': '행',
    'A row\'s number is the fewest steps from the start; ∞ means that no ladder gets there. Words that do not fit are dots, small while they wait, and +12 counts those reached.':
        '행 번호는 시작에서의 최소 단계 수이고, ∞는 닿을 수 없다는 뜻입니다. 자리가 없는 단어는 점으로 그리며 대기 중이면 점이 작습니다. +12는 그중 도달한 단어의 수입니다.',
    'Lines': '선',
    'A thick line is the best ladder, a dashed one the current path, and a dark one leads to the word that a word was found from.':
        '굵은 선은 최선의 사다리, 점선은 현재 경로이고, 진한 선은 그 단어를 찾아낸 단어로 이어집니다.',
    'This is a recording. For other words and searches, “make play” in wordladder\'s source builds this page with the searches inside it.':
        '이 페이지는 기록입니다. 다른 단어와 탐색을 쓰려면 wordladder 소스에서 “make play”로 탐색이 들어 있는 페이지를 만드세요.',
    'Keys': '키',
    'Space plays, ← and → move by one event, Home and End jump, and + and − change the speed.':
        'Space는 재생, ←와 →는 이벤트 하나 이동, Home과 End는 처음과 끝, +와 −는 속도 조절입니다.',

    // What a search is doing.
    '{steps:step}': '{steps}단계',
    '{steps:step}, cost {cost}': '{steps}단계, 비용 {cost}',
    'Press Play, or Next.': '재생이나 다음을 누르세요.',
    '{word} joins the queue.': '{word} 단어를 큐에 넣습니다.',
    'Next to {from} is {word}, which joins the queue.':
        '{from}의 이웃 {word} 단어를 큐에 넣습니다.',
    'Next to {from} is {word}: the target.': '{from}의 이웃 {word} 단어가 목표입니다.',
    '{word} is queued at priority {priority}, with {estimate} or more to go.':
        '{word} 단어를 우선순위 {priority}(남은 길 {estimate} 이상)에 넣습니다.',
    '{word} is queued at priority {priority}.': '{word} 단어를 우선순위 {priority}에 넣습니다.',
    'Expands {word}, {depth:step} from the start.':
        '시작에서 {depth}단계인 {word} 단어를 확장합니다.',
    'Expands {word}, {depth:step} from the target.':
        '목표에서 {depth}단계인 {word} 단어를 확장합니다.',
    'Starts at {word}.': '{word}에서 시작합니다.',
    'Goes on from {from} to {word}, {depth:step} deep.':
        '{from}에서 {word} 단어로 들어갑니다. 깊이는 {depth}단계입니다.',
    'Nothing more to try from {word}.': '{word}에서 더 가 볼 곳이 없습니다.',
    'Nothing more to try from {word}: back to {from}.':
        '{word}에서 더 가 볼 곳이 없어 {from} 단어로 돌아갑니다.',
    'The two sides touch: {from} is next to {word}.':
        '양쪽이 만났습니다. {from}의 이웃이 {word}입니다.',
    'Reaches {word} again, in {depth:step}: no better than its best.':
        '{depth}단계로 {word}에 다시 닿았지만 최선보다 낫지 않습니다.',
    'Reaches {word}: a ladder of {depth:step}.': '{word}에 닿았습니다. {depth}단계 사다리입니다.',
    'Starts afresh, with a limit of {depth:step}.':
        '한도를 {depth}단계로 하여 처음부터 다시 시작합니다.',
    'It gave up after expanding {expanded:word}: {reason}.':
        '단어를 {expanded}번 확장한 뒤 포기했습니다. {reason}.',
    'There is no ladder: {reason}.': '사다리가 없습니다. {reason}.',
    'Done: {length}, the cheapest.': '완료: {length}. 최소 비용입니다.',
    'Done: {length}, the shortest.': '완료: {length}. 최단입니다.',
    'Done: {length}, which may not be the shortest.': '완료: {length}. 최단이 아닐 수 있습니다.',
    'Done: {length}. It ignores costs.': '완료: {length}. 비용은 따지지 않습니다.',
    'The recording ends here.': '기록은 여기까지입니다.',
    'The search went on, and later gave up.': '탐색은 계속되다가 나중에 포기했습니다.',
    'Later the search proved that there is no ladder.':
        '탐색은 나중에 사다리가 없음을 증명했습니다.',
    'Later the search finished with {length}.': '탐색은 나중에 끝났습니다({length}).',
    'Only the first {count:event} are kept, the limit of this page.':
        '처음 {count}개 이벤트만 재생합니다. 이 페이지의 한도입니다.',
    'Only the first {count:event} were recorded (--max-events).':
        '처음 {count}개 이벤트만 기록했습니다(--max-events).',
    'Queue': '큐',
    'Queue, with priorities': '큐와 우선순위',
    'Stack, top first': '스택, 맨 위부터',
    'From the start': '시작 쪽',
    'From the target': '목표 쪽',
    'No ladder': '사다리 없음',
    'no ladder': '사다리 없음',
    'No ladder yet': '아직 사다리 없음',
    'Its answer: {length}': '답: {length}',
    'Best so far, unproved: {length}': '지금까지의 최선(증명 전): {length}',

    // Who won.
    'No search finished.': '끝까지 간 탐색이 없습니다.',
    '{name}: {length}, after expanding {expanded:word}.': '{name}: {length}, {expanded}번 확장.',
    '{name} wins: {length}, after expanding {expanded:word}.':
        '{name} 승리: {length}, {expanded}번 확장.',
    '{name} tie: {length}, after expanding {expanded:word}.':
        '{name} 공동 1위: {length}, {expanded}번 확장.',
    '{name} expanded {expanded}.': '{name}: {expanded}번 확장.',
    '{name} expanded {expanded}, {times}× as many.': '{name}: {expanded}번 확장({times}배).',
    '{name} expanded {expanded}, but proves nothing.':
        '{name}: {expanded}번 확장했지만 최선임을 증명하지 못함.',
    '{name} found a worse ladder: {length}.': '{name}: 더 나쁜 사다리({length}).',
    '{name} gave up after expanding {expanded}.': '{name}: {expanded}번 확장하고 포기.',

    // Predict.
    'Which word is expanded next?': '다음에 확장할 단어는 무엇일까요?',
    'Right: {word}.': '맞습니다: {word}.',
    'No, it is {word}.': '아닙니다. 정답은 {word}입니다.',
    'Ask again': '다음 문제',
    'This search expands no word that there is a choice about.':
        '이 탐색에는 고를 만한 확장이 없습니다.',
    '{guess} comes after {word}.': '{guess} 단어는 {word}보다 뒤에 옵니다.',
    '{guess} has been expanded already.': '{guess} 단어는 이미 확장했습니다.',
    '{guess} has not been found yet.': '{guess} 단어는 아직 찾지 못했습니다.',
    '{guess} is not next to {from}.': '{guess} 단어는 {from}의 이웃이 아닙니다.',
    '{guess} is on the path already.': '{guess} 단어는 이미 경로 위에 있습니다.',
    '{guess} is the target, which needs no expanding.':
        '{guess} 단어는 목표라서 확장할 필요가 없습니다.',
    '{guess} joined the queue after {word}.': '{guess} 단어는 {word}보다 늦게 큐에 들어왔습니다.',
    '{guess} waits on the other side.': '{guess} 단어는 반대쪽에서 기다립니다.',
    '{guess} was tried or passed over already.': '{guess} 단어는 이미 가 보았거나 건너뛰었습니다.',
    '{word} has priority {low}, and {guess} has {high}.':
        '{word}의 우선순위는 {low}, {guess}의 우선순위는 {high}입니다.',

    // Bad input.
    'Type a word here.': '단어를 입력하세요.',
    '“{entry}” is not a word: use letters only.': '“{entry}”: 단어가 아닙니다. 글자만 쓰세요.',
    'A word may have at most {limit} letters.': '단어는 {limit}글자까지만 됩니다.',
    '“{begin}” has {first:letter} and “{target}” has {second}. Match them, or tick “Add or drop letters”.':
        '“{begin}” 단어는 {first}글자, “{target}” 단어는 {second}글자입니다. 길이를 맞추거나 ‘글자 추가·삭제’를 켜세요.',
    'Pick at least one search.': '탐색을 하나 이상 고르세요.',
    'There are no words here yet. Paste some, or drop a file.':
        '아직 단어가 없습니다. 붙여 넣거나 파일을 끌어다 놓으세요.',
    'This is not a plain list. Paste only the words: one a line, with commas, or as one array.':
        '단순한 목록이 아닙니다. 단어만 한 줄에 하나씩, 쉼표로, 또는 배열 하나로 붙여 넣으세요.',
    'Read {count:word}; skipped {skipped} for not being one word, such as “{entry}”.':
        '단어 {count}개를 읽었습니다. “{entry}” 등 {skipped}개는 한 단어가 아니어서 건너뛰었습니다.',
    'This list is too long for a link or a reload to keep.':
        '목록이 너무 길어 링크나 새로 고침으로는 보존되지 않습니다.',
    '{name} cannot be read as text. Save it as UTF-8, or paste its words.':
        '{name} 파일을 텍스트로 읽을 수 없습니다. UTF-8로 저장하거나 단어를 붙여 넣으세요.',
    '{name} is larger than {limit} MB, the most that this page reads.':
        '{name} 파일이 이 페이지의 한도인 {limit} MB보다 큽니다.',
    'No two words of this list are one step apart.':
        '이 목록에는 한 단계 떨어진 두 단어가 없습니다.',
    'Only the English words have a rarity. Choose them, or another cost.':
        '희귀도는 영어 단어에만 있습니다. 영어 단어나 다른 비용을 고르세요.',
    'This family has from 2 to {most} words.': '이 목록의 크기는 2개부터 {most}개까지입니다.',
    'There is no cost called “{name}”.': '“{name}”: 그런 비용은 없습니다.',
    'There is no list called “{name}”.': '“{name}”: 그런 목록은 없습니다.',
    'There is no search called “{name}”.': '“{name}”: 그런 탐색은 없습니다.',
    'The searches cannot run in this browser: {message}':
        '이 브라우저에서는 탐색을 실행할 수 없습니다: {message}',
    'The searches could not run: {message}.': '탐색을 실행하지 못했습니다: {message}.',
    'the recursion went deeper than this browser allows':
        '재귀가 이 브라우저의 한도보다 깊어졌습니다',

    // What the C code says. A sentence that is missing here is shown in English.
    'the first word is banned': '시작 단어가 금지되었습니다',
    'the target is banned': '목표 단어가 금지되었습니다',
    'the target is not listed': '목표 단어가 목록에 없습니다',
    'the words are not connected': '두 단어가 이어져 있지 않습니다',
    'the limit on words expanded was reached': '확장 횟수 한도에 이르렀습니다',
    'the time limit was reached': '시간 한도에 이르렀습니다',
    'the recursion reached its limit of 10,000 levels': '재귀가 10,000단계 한도에 이르렀습니다',
    'the recursion reached its limit of 256 MiB': '재귀가 256 MiB 한도에 이르렀습니다',
    'the queue reached its limit of 256 MiB': '큐가 256 MiB 한도에 이르렀습니다',
    'breadth-first, draining the queue one level at a time': '큐를 한 레벨씩 비우는 너비 우선 탐색',
    'breadth-first, with a queue of (word, depth) pairs':
        '(단어, 깊이) 쌍을 큐에 넣는 너비 우선 탐색',
    'breadth-first from both ends, growing the smaller frontier':
        '작은 쪽을 넓혀 가는 양방향 너비 우선 탐색',
    'depth-first over every path, keeping the shortest':
        '모든 경로를 돌며 최단을 기억하는 깊이 우선 탐색',
    'depth-first, dropping paths that cannot improve on the best so far':
        '최선보다 나을 수 없는 경로를 버리는 깊이 우선 탐색',
    'depth-first with a limit of 1 step, then 2, then 3, ...':
        '한도를 1, 2, 3단계로 늘려 가는 깊이 우선 탐색',
    'depth-first, stopping at the first ladder': '첫 사다리에서 멈추는 깊이 우선 탐색',
    'best-first, by cost so far plus an estimate of the rest':
        '지금까지의 비용과 남은 비용의 추정치를 따르는 최선 우선 탐색',
    'cheapest first, for steps that differ in cost':
        '단계마다 비용이 다를 때, 가장 싼 것부터 확장하는 탐색',
    'It takes the word that has waited longest.': '가장 오래 기다린 단어를 꺼냅니다.',
    'It takes the word that is cheapest to reach so far.':
        '지금까지 도달 비용이 가장 낮은 단어를 꺼냅니다.',
    'It takes the word with the least way behind it plus the least that can be ahead; of equals, the one furthest along.':
        '지나온 길과 남은 길의 하한을 더한 값이 가장 작은 단어를, 같다면 더 멀리 간 단어를 꺼냅니다.',
    'It finishes a level, oldest word first, then turns to the side with fewer waiting.':
        '오래된 단어부터 한 레벨을 끝낸 뒤, 기다리는 단어가 적은 쪽으로 넘어갑니다.',
    'It goes on to the next untried neighbor, alphabetically, that is not on its path.':
        '아직 가 보지 않은 이웃 중 경로에 없는 것으로 사전순으로 갑니다.',
    'It goes on to the next untried neighbor, alphabetically, that is not on its path and is short of the limit.':
        '아직 가 보지 않은 이웃 중 경로에 없고 한도에 못 미친 것으로 사전순으로 갑니다.',
    'It goes on to the next untried neighbor, alphabetically, that it has never visited.':
        '한 번도 방문하지 않은 이웃으로 사전순으로 갑니다.',
    'It goes on to the next untried neighbor, alphabetically, that it reaches sooner than before and that could still beat the best ladder.':
        '전보다 일찍 닿고 최선을 이길 수 있는 이웃으로 사전순으로 갑니다.',
    'It stops at the first ladder: it went level by level, so every shorter one is ruled out.':
        '레벨 순으로 훑어 더 짧은 사다리가 없으므로 첫 사다리에서 멈춥니다.',
    'It stops at the first ladder: the rounds before it ruled out every shorter one.':
        '앞선 회차에서 더 짧은 사다리가 없었으므로 첫 사다리에서 멈춥니다.',
    'It stops at the first ladder, without ruling out a shorter one.':
        '더 짧은 사다리가 있는지 확인하지 않고 첫 사다리에서 멈춥니다.',
    'It stops when the sides touch: both grew by whole levels, so no shorter ladder is left.':
        '양쪽 모두 레벨 단위로 넓혀 더 짧은 사다리가 없으므로 만나면 멈춥니다.',
    'It stops when the target leaves the queue: no word still waiting can do better.':
        '목표가 큐에서 나오면 멈춥니다. 기다리는 단어 중에 더 나은 것은 없습니다.',
    'The target left the heap, and every word still in it costs at least as much.':
        '목표가 힙에서 나왔고, 남은 단어는 모두 비용이 그 이상입니다.',
    'It must go on after a ladder: a path that it has not tried may be shorter.':
        '가 보지 않은 경로가 더 짧을 수 있으므로 사다리를 찾아도 계속해야 합니다.',
    'It must go on after a ladder, but only along paths that could be shorter.':
        '사다리를 찾아도 계속하지만, 더 짧을 수 있는 경로만 갑니다.',
    'bfs-bidirectional, with every trick for speed': '속도를 위한 기법을 모두 쓴 bfs-bidirectional',
    'looks up each step in a table of all distances, built beforehand':
        '미리 만든 전체 거리 표에서 단계마다 찾아보는 탐색',
    'It takes the first neighbor that its table shows to be one step nearer the target.':
        '표에서 목표에 한 단계 더 가까운 첫 이웃을 고릅니다.',
    'It stops at the target: every step brought it one nearer, so none was wasted.':
        '단계마다 목표에 하나씩 가까워졌으므로 목표에서 멈춥니다.',
    'random words with about 5 neighbors each, at any size':
        '크기와 상관없이 이웃이 5개쯤인 무작위 단어',
    'connected samples of the built-in English list': '내장 영어 목록에서 뽑은 이어진 표본',
    'one long path with no choices': '갈림길 없는 긴 외길',
    'every word one step from every other': '모든 단어가 서로 이웃',
    'a square grid, with very many equally short routes': '최단 경로가 아주 많은 정사각 격자',
    'two random halves: the target is listed, but cut off':
        '둘로 끊긴 목록: 목표가 있지만 닿을 수 없음',
};
